import { AUXILIARIES, isPast, keysOf, memoize, type Token, wordsOf } from "../../text/index.ts";
import { isGreeting } from "../rules/skip-introduction.ts";
import { isPastDeed, type Sentence, type Source } from "../source.ts";
import { mainVerb, opensObject } from "../syntax.ts";
import { FRAMES, KNOWN_VERBS, NEGATIONS } from "../words/index.ts";

export const namesScene = (words: readonly string[]): boolean =>
  FRAMES.scenes.foundIn(words) || FRAMES.genres.foundIn(words);

const BARE_ANSWER = /^(?:yes|no|not yet|once|twice)$/;
const NEW_THING = /(?:^|[.!?] )I \p{L}+ an? [^.!?]*\.$/u;

const verbOf = ({ keys, tokens, subject }: Sentence): string | undefined =>
  subject.kind === "other" ? undefined : keys[mainVerb(tokens, subject.verb)];

/** No list has every way of setting a scene, so only "we", or the owner with a known verb, is trusted not to set one. */
function maySetAnyScene(sentence: Sentence): boolean {
  const { keys, subject } = sentence;
  if (subject.kind === "other")
    return !isGreeting(keys) && !BARE_ANSWER.test(keys.join(" ")) && !/^(?:we|our|yes|no|not)$/.test(keys[0] ?? "");
  return isPastDeed(sentence) && !AUXILIARIES.has(keys[subject.verb]) && !KNOWN_VERBS.has(verbOf(sentence));
}

/**
 * "I built a flight rig" and "I installed Farmville" bring in something new, inside which the next deed may be done.
 * "I trained the porters" and "I teach pastry" do not.
 */
export function bringsInThing(tokens: readonly Token[], verb: number): boolean {
  const main = mainVerb(tokens, verb);
  const [key = "", object] = [tokens[main]?.key, tokens[main + 1]];
  if (/^(?:am|is|are|was|were|been)$/.test(key) || NEGATIONS.foundIn(keysOf(tokens.slice(0, main)))) return false;
  return !/^(?:the|our)$/.test(object?.key ?? "") && (isPast(key) || opensObject(tokens, main + 1));
}

/** A deed that could be make-believe. A denial, a wish and what the owner is or likes could not. */
export function mayBeActed({ keys, tokens, subject }: Sentence): boolean {
  if (subject.kind === "other") return false;
  const verb = keys.slice(subject.at + 1, mainVerb(tokens, subject.verb) + 1);
  const isState = /^(?:am|is|likes?|loves?|enjoys?|lives?)$/.test(verb.at(-1) ?? "");
  return !isState && !NEGATIONS.foundIn(verb) && !FRAMES.wishing.foundIn(verb);
}

/** The index of the sentence that names a scene, or -1 for an earlier passage. */
const opening = memoize(({ sentences, above }: Source): number => {
  const isSetAbove = [above[0], above.at(-1)].some((other) => other && FRAMES.scenes.foundIn(wordsOf(other.text)));
  return isSetAbove ? -1 : (sentences.find(({ keys }) => namesScene(keys))?.index ?? sentences.length);
});

/** "I removed a kidney" means what it says only to a reader who has just read "I was in a film." */
export function isInScene({ index, source }: Sentence): boolean {
  return index > opening(source);
}

const isUnknownDeed = (sentence: Sentence): boolean => mayBeActed(sentence) && !KNOWN_VERBS.has(verbOf(sentence));

/** Whether the passage above may set the scene for this one, which then cannot be lifted from its place. */
export function needsPassageAbove(sentence: Sentence): boolean {
  const { source, index } = sentence;
  if (opening(source) < 0) return true;
  return (
    index === 0 &&
    isPastDeed(sentence) &&
    isUnknownDeed(sentence) &&
    NEW_THING.test(source.before?.text.slice(-200) ?? "")
  );
}

/**
 * The earlier sentences that a visitor must have read before this one is reworded. Any of them may be where a deed was
 * done: "I repaired the flight rig. I landed a 747."
 */
export const sceneOf: (sentence: Sentence) => readonly Sentence[] = memoize((sentence: Sentence) => {
  const isActed = mayBeActed(sentence);
  const matters = (earlier: Sentence): boolean =>
    isActed ? !isGreeting(earlier.keys) && !BARE_ANSWER.test(earlier.keys.join(" ")) : maySetAnyScene(earlier);
  return sentence.source.sentences
    .slice(0, sentence.index)
    .filter((earlier) => namesScene(earlier.keys) || (sentence.subject.kind !== "other" && matters(earlier)));
});

/** Those of them that bring in something new, without which even a quotation would mislead. */
export function settingsOf(sentence: Sentence): Sentence[] {
  return sceneOf(sentence).filter(
    ({ tokens, subject }) => subject.kind !== "other" && bringsInThing(tokens, subject.verb),
  );
}

/** "It was a training film." does the same to the sentences before it. */
export function revealsScene({ keys, pointsBack, subject }: Sentence): boolean {
  return (pointsBack || subject.kind === "other") && namesScene(keys);
}
