import { AUXILIARIES, memoize, wordsOf } from "../../text/index.ts";
import { isGreeting } from "../rules/skip-introduction.ts";
import { isPastDeed, type Sentence, type Source } from "../source.ts";
import { mainVerb } from "../syntax.ts";
import { FRAMES, KNOWN_VERBS } from "../words/index.ts";

const namesScene = (words: readonly string[]): boolean => FRAMES.scenes.foundIn(words) || FRAMES.genres.foundIn(words);

/** No list has every way of setting a scene, so only "we", or the owner with a known verb, is trusted not to set one. */
function maySetScene(sentence: Sentence): boolean {
  const { keys, tokens, subject } = sentence;
  if (subject.kind === "other") return !isGreeting(keys) && !/^(?:we|our|yes|no|not)$/.test(keys[0] ?? "");
  const verb = keys[mainVerb(tokens, subject.verb)];
  return isPastDeed(sentence) && !AUXILIARIES.has(keys[subject.verb]) && !KNOWN_VERBS.has(verb);
}

/** The index of the sentence that names a scene (-1 for an earlier passage), and of the first that may set one. */
const openings = memoize(({ sentences, above }: Source): { named: number; possible: number } => {
  const first = (test: (sentence: Sentence) => boolean): number => sentences.find(test)?.index ?? sentences.length;
  const isSetAbove = [above[0], above.at(-1)].some((other) => other && FRAMES.scenes.foundIn(wordsOf(other.text)));
  return { named: isSetAbove ? -1 : first(({ keys }) => namesScene(keys)), possible: first(maySetScene) };
});

/** "I removed a kidney" means what it says only to a reader who has just read "I was in a film." */
export function isInScene({ index, source }: Sentence): boolean {
  return index > openings(source).named;
}

/** Whether it is unsafe to lift out of its passage, because it may be acted, practised or somebody's text. */
export function mayBeInScene(sentence: Sentence): boolean {
  const { index, source, subject } = sentence;
  return isInScene(sentence) || (subject.kind !== "other" && index > openings(source).possible);
}

/** "It was a training film." does the same to the sentences before it. */
export function revealsScene({ keys, pointsBack, subject }: Sentence): boolean {
  return (pointsBack || subject.kind === "other") && namesScene(keys);
}
