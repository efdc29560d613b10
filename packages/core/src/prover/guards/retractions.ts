import { AUXILIARIES, FUNCTION_WORDS, isAdverb, isPast, isYear, memoize, type Token } from "../../text/index.ts";
import { firstPersonRole } from "../persona.ts";
import { type Sentence, type Source, substanceOfSentence } from "../source.ts";
import { FRAMES, KNOWN_VERBS, NEGATIONS, VERBS } from "../words/index.ts";
import { escapesFrames, type Frame, framesOf } from "./headings.ts";
import { revealsScene } from "./scenes.ts";
import { isStatement } from "./standing.ts";

/** These open an afterthought ("That was the plan") as well as an ordinary subject ("That rollout", "No money"). */
const MAY_OPEN_SUBJECT = /^(?:that|this|no|only|neither)$/;
const LONGEST_CORRECTION = 10;

export function castsDoubt({ keys }: Sentence): boolean {
  return FRAMES.doubt.foundIn(keys);
}

/** Whether it speaks of something said, and not of the world: "People keep saying that", "Sorry, 14". */
const commentsOnWords = memoize(({ keys, pointsBack, subject }: Sentence): boolean => {
  if (FRAMES.corrections.foundIn(keys) || (pointsBack && FRAMES.wordsAboutWords.foundIn(keys))) return true;
  // "My daughter typed that." and "The year is 2040."
  const last = keys.at(-1) ?? "";
  return subject.kind === "other" && (/^(?:that|this)$/.test(last) || (isYear(last) && keys.at(-2) === "is"));
});

/** Whether it counts or denies the very thing that the sentence before it said. */
function contradicts(sentence: Sentence): boolean {
  const { keys, pointsBack } = sentence;
  const before = sentence.source.sentences[sentence.index - 1];
  // "14 cooks, on a recount." counts the same thing again.
  const isCounted = (at: number): boolean => before?.tokens[at - 1]?.kind === "figure";
  if (sentence.tokens[0]?.kind === "figure" && before?.keys.some((key, at) => key === keys[1] && isCounted(at)))
    return true;
  // A denial that brings nothing new denies what was just said.
  const news = [...substanceOfSentence(sentence)].filter((stem) => !before || !substanceOfSentence(before).has(stem));
  return NEGATIONS.foundIn(keys) && news.length <= Number(pointsBack);
}

/** "Waste down 27% in ten weeks." and "Six shipped." add a figure, in the manner of a CV. */
function isResult({ keys, tokens, source, index }: Sentence): boolean {
  if (FUNCTION_WORDS.has(keys[0]) || NEGATIONS.foundIn(keys) || keys.includes("0")) return false;
  const counted = tokens.filter((_, at) => tokens[at - 1]?.kind === "figure");
  const isNew = ({ key, kind }: Token): boolean =>
    kind === "word" && !FUNCTION_WORDS.has(key) && !isAdverb(key) && !source.sentences[index - 1]?.keys.includes(key);
  return (keys.length > 4 && keys.includes("%")) || (counted.length > 0 && counted.every(isNew));
}

/** "Well, almost." takes back what was just said. Only a full statement that opens in the ordinary way does not. */
function isAfterthought(sentence: Sentence): boolean {
  const { keys, tokens, subject } = sentence;
  const [first = "", second = ""] = keys;
  if (commentsOnWords(sentence) || contradicts(sentence) || revealsScene(sentence)) return true;
  if (subject.kind === "owner") return keys.length - subject.verb <= 2 && sentence.qualifies;
  // A further line of a CV, even one that cannot be proved.
  const opensWithVerb = subject.kind === "implied" || ((isPast(first) || KNOWN_VERBS.has(first)) && keys.length > 3);
  if (opensWithVerb) return !isPast(first) && /^(?:that|this)$/.test(second);
  if (!isStatement(sentence)) return !isResult(sentence);
  if (MAY_OPEN_SUBJECT.test(first))
    return tokens[1]?.kind === "mark" || AUXILIARIES.has(second) || isPast(second) || second === "1";
  if (/^(?:nearly|almost)$/.test(first) && (second === "half" || tokens[1]?.kind === "figure")) return false;
  return FRAMES.afterthoughts.has(first) || (first === "at" && second === "least");
}

/** A line such as "Here is my plan." or "Sam wrote this." does to the rest of its passage what a heading does. */
function framesOpened(sentence: Sentence): Frame[] {
  const { keys, tokens, subject, text, source } = sentence;
  if (FRAMES.announcements.foundIn(keys) || /[?:]$/.test(text) || tokens.at(-1)?.quoted) return ["elsewhere"];
  if (FRAMES.makeBelieve.foundIn(keys) || FRAMES.hearsay.foundIn(keys)) return ["elsewhere"];
  if (VERBS.invitations.has(keys[0]) && !isPast(keys[0] ?? "")) return ["elsewhere"];
  if (keys[0] === "if") return ["wish"];
  if (subject.kind !== "other") return [];
  const reports = FRAMES.reporting.foundIn(keys) && keys.includes("this");
  const supposes =
    (VERBS.takeClauses.has(keys[0]) && !isPast(keys[0] ?? "")) || (keys[1] === "is" && isYear(keys[2] ?? ""));
  if (reports || supposes) return ["elsewhere"];
  // After talk of the future, the present tense may still be there.
  if (isStatement(sentence)) return FRAMES.wishes.foundIn(keys.slice(0, 6)) ? ["dated"] : [];
  // "Not yet." answers the question above it.
  return framesOf(keys).filter((frame) => frame !== "denial" || !source.heading.isQuestion);
}

const afterthoughtsIn = memoize(({ sentences }: Source) => sentences.slice(1).filter(isAfterthought));

/** The later sentences that amend this one, as "No direct reports." does. A draft must go on to say them. */
export function afterthoughtsOn({ source, index }: Sentence): Sentence[] {
  return afterthoughtsIn(source).filter((afterthought) => afterthought.index > index);
}

/** "Sorry, 14." leaves nothing of the sentence standing, and "Signed, Sam." gives its "I" to somebody else. */
function undoes(later: Sentence, { subject, tokens }: Sentence): boolean {
  const isTerse = later.keys.length <= LONGEST_CORRECTION;
  if (commentsOnWords(later) && (isTerse || later.subject.kind === "other")) return true;
  const isRenamed = subject.kind === "implied" || tokens.some((_, at) => firstPersonRole(tokens, at));
  const namesSource = revealsScene(later) || (later.rival !== "none" && !isStatement(later));
  return isRenamed && later.subject.kind === "other" && namesSource;
}

/** For each sentence of a passage, whether the others leave it meaning what it says. */
const standing = memoize(({ sentences, doubtedNearby }: Source): boolean[] => {
  const doubts = sentences.filter(castsDoubt);
  const frames = new Set<Frame>();
  return sentences.map((sentence) => {
    const doubted = doubtedNearby || doubts.length > (doubts[0] === sentence ? 1 : 0);
    const isUndone = afterthoughtsOn(sentence).some((later) => undoes(later, sentence));
    const stands = !doubted && !isUndone && escapesFrames([...frames], sentence);
    for (const frame of framesOpened(sentence)) frames.add(frame);
    return stands;
  });
});

/** "I led the rewrite. Just kidding." is quoted whole, because no caveat makes the first sentence true. */
export function isRetracted(sentence: Sentence): boolean {
  return !standing(sentence.source)[sentence.index];
}
