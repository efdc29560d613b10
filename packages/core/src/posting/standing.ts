import {
  FIRST_PERSON,
  isOwnersPronoun,
  isStatement,
  type Sentence,
  substanceOfSentence,
  withAntecedents,
  withCaveats,
} from "../prover/index.ts";
import { keysOf, memoize, stemOf, tokenize, wordList } from "../text/index.ts";
import type { Need } from "./need.ts";
import reservations from "./reservations.json";

const NEGATION = wordList(reservations.negation);
const LIMIT = wordList(reservations.limit);

const hasLimit = memoize(({ keys }: Sentence) => LIMIT.foundIn(keys));

/** Whether a sentence, or the heading over it, says that something was not done. */
export function denies({ keys, source }: Sentence): boolean {
  return NEGATION.foundIn(keys) || source.heading.frames.includes("denial");
}

/** "Learning" limits "I am learning Rust", but not a sentence that answers "machine learning". */
function limits(sentence: Sentence, need: Need): boolean {
  if (!hasLimit(sentence)) return false;
  const { keys } = sentence;
  const stems = keys.map(stemOf);
  const isAsked = (at: number): boolean => need.stems.includes(` ${stems[at]} ${stems[at + 1]} `);
  return LIMIT.foundIn(keys.filter((_, at) => !isAsked(at - 1) && !isAsked(at)));
}

/** Whether a sentence says, with no reservation, that the owner has or did something. */
function isPlainRecord(sentence: Sentence, need: Need): boolean {
  const { heading, persona } = sentence.source;
  if (heading.frames.length > 0 || heading.aboutOthers || denies(sentence) || limits(sentence, need)) return false;
  // A table row or a label has no subject, and "my licence is current" is the owner's too.
  const [first = ""] = sentence.keys;
  return (
    sentence.subject.kind !== "other" ||
    !isStatement(sentence) ||
    FIRST_PERSON.has(first) ||
    isOwnersPronoun(first, persona)
  );
}

/** Whether a caveat bears on the requirement. A denial that the owner makes of something else does not. */
function takesBack(caveat: Sentence, need: Need): boolean {
  if (limits(caveat, need)) return true;
  const sameMatter =
    caveat.pointsBack || [...substanceOfSentence(caveat)].some((stem) => need.stems.includes(` ${stem} `));
  return denies(caveat) && (sameMatter || caveat.subject.kind !== "owner");
}

/** Whether a sentence is a plain record that nothing else in its passage takes back. */
export function stands(sentence: Sentence, need: Need): boolean {
  if (!isPlainRecord(sentence, need)) return false;
  const shown = withCaveats(sentence.source, withAntecedents([sentence]));
  return !shown.some((other) => other !== sentence && takesBack(other, need));
}

/** Each figure with the word that it counts: "5 year". */
export function amountsIn(text: string): { figure: string; unit: string }[] {
  const tokens = tokenize(text.replace(/(?<=\d)\+|-/g, " ").replace(/^\p{Lu}/u, (capital) => capital.toLowerCase()));
  const keys = keysOf(tokens);
  return tokens.flatMap(({ kind, key }, at) =>
    kind === "figure" ? { figure: key, unit: stemOf(keys[at + 1] ?? "") } : [],
  );
}
