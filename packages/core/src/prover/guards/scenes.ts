import { AUXILIARIES, memoize, type Token, wordsOf } from "../../text/index.ts";
import { isGreeting } from "../rules/skip-introduction.ts";
import { isPastDeed, type Sentence, type Source } from "../source.ts";
import { isYear, mainVerb } from "../syntax.ts";
import { FRAMES, KNOWN_VERBS, NEGATIONS, VERBS } from "../words/index.ts";

const namesScene = (words: readonly string[]): boolean => FRAMES.scenes.foundIn(words) || FRAMES.genres.foundIn(words);

const NEW_THING = /(?:^|[.!?] )I \p{L}+ an? [^.!?]*\.$/u;

const verbOf = ({ keys, tokens, subject }: Sentence): string | undefined =>
  subject.kind === "other" ? undefined : keys[mainVerb(tokens, subject.verb)];

/** No list has every way of setting a scene, so only "we", or the owner with a known verb, is trusted not to set one. */
function maySetAnyScene(sentence: Sentence): boolean {
  const { keys, subject } = sentence;
  if (subject.kind === "other") return !isGreeting(keys) && !/^(?:we|our|yes|no|not)$/.test(keys[0] ?? "");
  return isPastDeed(sentence) && !AUXILIARIES.has(keys[subject.verb]) && !KNOWN_VERBS.has(verbOf(sentence));
}

/** "I built a flight rig" and "I installed Farmville" bring in something new, inside which the next deed may be done. */
export function bringsInThing(tokens: readonly Token[], verb: number): boolean {
  const main = mainVerb(tokens, verb);
  const object = tokens[main + (/^(?:up|on)$/.test(tokens[main + 1]?.key ?? "") ? 2 : 1)];
  return !AUXILIARIES.has(tokens[main]?.key) && (/^an?$/.test(object?.key ?? "") || object?.capitalised === true);
}

/** A deed that could be make-believe. A denial, a liking, a state and a deed with a date could not. */
function mayBeActed(sentence: Sentence): boolean {
  const { keys, tokens, subject } = sentence;
  if (subject.kind === "other" || keys.some(isYear)) return false;
  const verb = keys.slice(subject.at + 1, mainVerb(tokens, subject.verb) + 1);
  const isState = verb.some((key) => /^(?:am|is|was)$/.test(key) || VERBS.habits.has(key));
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

/** The earlier sentences that a visitor must have read first, because this one may be acted or somebody's text. */
export const sceneOf: (sentence: Sentence) => readonly Sentence[] = memoize((sentence: Sentence) => {
  const [isActed, isUnknown] = [mayBeActed(sentence), isUnknownDeed(sentence)];
  return sentence.source.sentences.slice(0, sentence.index).filter((earlier) => {
    const { keys, tokens, subject } = earlier;
    if (namesScene(keys)) return true;
    if (sentence.subject.kind === "other") return false;
    if (maySetAnyScene(earlier)) return true;
    return subject.kind !== "other" && (isUnknown || (isActed && bringsInThing(tokens, subject.verb)));
  });
});

/** "It was a training film." does the same to the sentences before it. */
export function revealsScene({ keys, pointsBack, subject }: Sentence): boolean {
  return (pointsBack || subject.kind === "other") && namesScene(keys);
}
