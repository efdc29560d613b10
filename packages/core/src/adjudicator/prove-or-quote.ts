import type { Claim } from "../gates/index.ts";
import {
  closestSentences,
  NEGATIONS,
  type Persona,
  prove,
  type Sentence,
  substanceOfSentence,
  tokenizeFor,
  type Wording,
} from "../prover/index.ts";
import { isAdverb } from "../text/index.ts";
import { Answer } from "./answer.ts";
import { withoutAssent } from "./assent.ts";
import type { Ruling } from "./verdict.ts";

/** Whether a drafted sentence says all of a sentence of the notes, or asks for it to be quoted. */
function covers({ text, tokens, cited, substance }: Claim, sentence: Sentence): boolean {
  if (!cited.includes(sentence.source)) return false;
  // A clause cannot be quoted by itself.
  if (text === null || text === sentence.text) return sentence.source.sentences.includes(sentence);
  const wanted = [...substanceOfSentence(sentence)];
  // A word or two, as in "Well, almost.", can turn up in any sentence.
  const isThere = (key: string): boolean => tokens.some((token) => token.key === key);
  const needed = sentence.keys.filter((key) => NEGATIONS.has(key) || (wanted.length < 3 && isAdverb(key)));
  return wanted.length > 0 && wanted.every((stem) => substance.has(stem)) && needed.every(isThere);
}

/** Shows each sentence as drafted if it is proved, and the owner's own words in its place if it is not. */
export function proveOrQuote(claims: readonly Claim[], persona: Persona, question: string): Ruling[] {
  const answer = new Answer();
  /** The sentence of the notes that the draft itself last meant, whatever has been quoted since. */
  let meant: Sentence | undefined;

  function say({ text, tokens, cited }: Claim, at: number): boolean {
    const goesOnTo = (sentence: Sentence): boolean => claims.slice(at + 1).some((claim) => covers(claim, sentence));
    const shown = withoutAssent(text ?? "");
    const draft = shown === text ? tokens : tokenizeFor(shown, persona);
    const proveAfter = (previous: Sentence | undefined): readonly Wording[] | undefined =>
      prove(draft, cited, { persona, question, previous, hasShown: (said) => answer.hasShown(said), goesOnTo });
    const proof = text === null ? undefined : proveAfter(meant);
    const first = proof?.[0]?.sentence;
    if (!proof || !first) return false;
    // A caveat that the draft has skipped goes in its own place, where its pronouns make sense.
    const passed = meant?.source === first.source ? meant.index : first.index;
    answer.settle(({ source, index }) => source === first.source && index > passed && index < first.index);
    // It must hold both as the model meant it and as the visitor will read it.
    if (answer.previous !== meant && !proveAfter(answer.previous)) return false;
    answer.say(shown, proof);
    meant = proof.at(-1)?.sentence;
    return true;
  }

  for (const [at, claim] of claims.entries()) {
    answer.begin();
    if (claim.isAssent) continue;
    answer.settle(({ source }) => !claim.cited.includes(source));
    if (say(claim, at)) continue;
    for (const source of claim.cited) {
      const closest = closestSentences(source, claim.substance);
      answer.quote(source, closest);
      meant = closest.at(-1);
    }
  }
  return answer.finish();
}
