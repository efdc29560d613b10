import { isOrdinary, TOOL_NAMES } from "../question/index.ts";
import { isMatch, splitSentences } from "../text/index.ts";
import { withoutBullet } from "./bullets.ts";
import { knownHeading } from "./headings.ts";
import wording from "./wording.json";
import { endsUnfinished, OPENS_WITH_DUTY } from "./wording.ts";

const QUALITIES = new Set(wording.qualities);
const SENTENCE_OPENERS = new Set(wording.sentenceOpeners);
const BEFORE_YEARS = /^(?:least|minimum|over|than|have|has|needs?|requires?|[-–\d]+)$/i;
/** A heading in unknown words shows itself by its colon: at the end of a bullet, or after several words anywhere. */
const UNKNOWN_HEADING = /(?<= )[A-Z][a-z']*(?:(?: [a-z']+){2,7}:(?= )|(?: [a-z']+){0,7}:$)/g;

export const cutAt = (text: string, cuts: readonly number[]): string[] =>
  [0, ...cuts].map((start, index) => text.slice(start, cuts[index]).trim()).filter((piece) => piece !== "");

/** A word with the one before it and the text after it. */
interface Place {
  readonly before: string;
  readonly word: string;
  readonly after: string;
}

const isTitleCase = (word: string): boolean => /^[A-Z][a-z]/.test(word);
const isLowerCase = (text: string): boolean => /^[a-z\d]/.test(text);
const isProse = (text: string): boolean => /[.!?]$/.test(text) && SENTENCE_OPENERS.has(/^\w*/.exec(text)?.[0] ?? "");

/** "... in Go We are an equal opportunity employer". */
function opensSentence({ before, word, after }: Place): boolean {
  if (/^[A-Z]/.test(word) && /^is (?:an equal|committed|proud)/.test(after)) return true;
  return SENTENCE_OPENERS.has(word.replace(/'\w+$/, "")) && (isLowerCase(after) || !/^[A-Z]/.test(before));
}

/** "... in Go Strong SQL skills". A capital that no name explains is where a line began. */
function opensItem({ before, word, after }: Place): boolean {
  if (/^\d[\d+–-]*$/.test(word)) return /^(?:years?|yrs)\b/.test(after) && !BEFORE_YEARS.test(before);
  if (word === "A") return isLowerCase(after) && !after.startsWith("level");
  if (!isTitleCase(word)) return false;
  const plain = word.toLowerCase().replace(/,$/, "");
  if (QUALITIES.has(plain)) return isLowerCase(after) || !isTitleCase(before);
  if (isMatch(OPENS_WITH_DUTY, word)) return !isTitleCase(before) || /^(?:an?|the|our|and|with|to)\b/.test(after);
  return !isTitleCase(before) && isLowerCase(after) && isOrdinary(plain) && !TOOL_NAMES.has(plain);
}

/** `isList` is false for a bullet or a punctuated sentence, inside which a capital is most often a name. */
function splitSentence(sentence: string, isList: boolean): string[] {
  const words = [...sentence.matchAll(/\S+/g)];
  const cuts = words.flatMap(({ 0: word, index }, at) => {
    const before = words[at - 1]?.[0] ?? "";
    const isQualified = isTitleCase(before) && QUALITIES.has(before.toLowerCase());
    if (at === 0 || endsUnfinished(before) || before.endsWith(":") || isQualified) return [];
    const place = { before, word, after: sentence.slice(index + word.length + 1, index + word.length + 20) };
    return opensSentence(place) || (isList && opensItem(place)) ? index : [];
  });
  return cutAt(sentence, cuts);
}

/** Parts the sentences, headings and unmarked items that have run together in a flattened line. */
export function splitRunOn(line: string): string[] {
  const text = withoutBullet(line).replace(/^#{1,6} /, "");
  if (knownHeading(text)) return [line];
  const bullet = line.slice(0, line.length - text.length);
  const headings = [...text.matchAll(UNKNOWN_HEADING)].filter(({ index }) => !endsUnfinished(text.slice(0, index)));
  const [first = "", ...rest] = cutAt(
    text,
    headings.flatMap(({ 0: heading, index }) => [index, index + heading.length]),
  )
    .flatMap(splitSentences)
    .flatMap((sentence) => splitSentence(sentence, false))
    .flatMap((piece, at) => (at === 0 && bullet ? piece : splitSentence(piece, !isProse(piece))));
  return [bullet + first, ...rest];
}
