import { TOOL_NAMES } from "../question/index.ts";
import { isOrdinary, splitSentences, wordList } from "../text/index.ts";
import { DASH, GLYPH, withoutBullet } from "./markup.ts";
import { sentenceOpeners } from "./wording.json";
import { endsUnfinished, isField, knownHeading, opensWith, opensWithDuty } from "./wording.ts";

const LONGEST_HEADING_WORDS = 9;
const COUNTER = /(?<=^| )(?:\(?(\d{1,2}|[a-z])[.)]|\d{1,2}\.(\d{1,2})\.?(?= [A-Z]))(?= )/g;
/** A dash between spaces that is not in a range, such as "3 - 5 years". */
const SPACED_DASH = new RegExp(`(?<=^| )(?!(?<=\\d(?:k|[ap]m)? ). [£$€]?\\d+(?![\\d+]))${DASH}(?= )`, "g");
/** A heading in unknown words shows itself by its colon: at the end of a bullet, or after several words anywhere. */
const UNKNOWN_HEADING = /(?<= )[A-Z][a-z']*(?:(?: [a-z']+){2,7}:(?= )|(?: [a-z']+){0,7}:$)/g;
const BEFORE_YEARS = /^(?:least|minimum|over|than|have|has|needs?|requires?|[-–\d]+)$/i;
const OPENERS = wordList(sentenceOpeners);

const cutAt = (text: string, cuts: number[]): string[] =>
  [0, ...cuts.sort((a, b) => a - b)].flatMap((start, at) => text.slice(start, cuts[at]).trim() || []);
const isTitleCase = (word: string): boolean => /^[A-Z][a-z]/.test(word);
const isLowerCase = (text: string): boolean => /^[a-z\d]/.test(text);
const opensSentence = (text: string): boolean => OPENERS.has(/^[A-Z][a-z]+\b/.exec(text)?.[0].toLowerCase());

/** Cuts at glyphs, where "1." is followed by "2." or "a)" by "b)", and at a dash that recurs. */
function splitAtBullets(text: string): string[] {
  const cuts = [...text.matchAll(GLYPH), ...text.matchAll(/(?<= )#{2,6} /g)].map(({ index }) => index);
  const counters = [...text.matchAll(COUNTER)];
  const places = counters.map(([, plain, outlined]) => Number(plain ?? outlined) || parseInt(plain ?? "", 36) - 9);
  let reached = 0;
  for (const [at, place] of places.entries()) {
    if (place === 1 ? places[at + 1] !== 2 : place !== reached + 1) continue;
    reached = place;
    cuts.push(counters[at]?.index ?? 0);
  }
  const goesOn = (rest: string): boolean => isLowerCase(rest) && opensWith("afterthought", rest);
  const dashes = [...text.matchAll(SPACED_DASH)].flatMap(({ index }) =>
    goesOn(text.slice(index + 2, index + 20)) ? [] : index,
  );
  const kinds = [...new Set(dashes.map((at) => text[at]))].map((mark) => dashes.filter((at) => text[at] === mark));
  const commonest = Math.max(3, cuts.length / 2, ...kinds.map(({ length }) => length));
  const isList = (at: number[]): boolean => at.length >= (at.some((each) => text[each - 2] === ":") ? 2 : commonest);
  return cutAt(text, [...cuts, ...kinds.filter(isList).flat()]);
}

/** How many words from `start` make a heading or a field's label, or 0. */
function headingLength(words: readonly string[], start: number): number {
  const before = words[start - 1] ?? "";
  const capital = /^[A-Z]/.test(words[start] ?? "");
  if (endsUnfinished(before) || (start === 1 && withoutBullet(`${before} `) === "")) return 0;
  if (!capital && !/^$|[.:!?]$/.test(before)) return 0;
  for (let end = Math.min(words.length, start + LONGEST_HEADING_WORDS); end > start; end--) {
    const phrase = words.slice(start, end).join(" ");
    const closed = phrase.endsWith(":");
    // Only a capital shows where an unpunctuated heading ends, and "User Experience Designer" has capitals too.
    const inTitle = /^[A-Z][a-z]+ (?:Experience|Skills|Education|Knowledge)$/.test(`${before} ${phrase}`);
    // "You will need 3 years" is a sentence.
    const opensNext = (/^You\b/.test(phrase) ? /^[A-Z]/ : /^[A-Z\d£$€]/).test(words[end] ?? "");
    const stands = closed || (capital && (end === words.length || (opensNext && !inTitle)));
    if (!stands || /[.:;!?] |[.,;]$/.test(phrase)) continue;
    // An employer's name has no end that can be seen, so only its first word is taken.
    const runsOn = end > start + 2 && /^(?:About|Why) [A-Z]/.test(phrase) && end < words.length;
    if ((closed && isField(phrase)) || (!runsOn && knownHeading(phrase))) return end - start;
  }
  return 0;
}

function splitAtHeadings(line: string): string[] {
  const words = line.split(" ");
  const starts = [0, ...[...line.matchAll(/ |$/g)].map(({ index }) => index + 1)];
  const cuts: number[] = [];
  for (let at = 0, length = 0; at < words.length; at += length || 1) {
    length = headingLength(words, at);
    const [start = 0, end = 0] = [starts[at], starts[at + length]];
    if (length > 0) cuts.push(start, isField(line.slice(start, end)) ? start : end);
  }
  return cutAt(line, cuts);
}

/** "... in Go Strong SQL skills". A capital that no name explains is where a line began. */
function opensItem(before: string, word: string, after: string): boolean {
  if (/^\d[\d+–-]*$/.test(word)) return /^(?:years?|yrs)\b/.test(after) && !BEFORE_YEARS.test(before);
  if (!isTitleCase(word)) return word === "A" && isLowerCase(after) && !after.startsWith("level");
  if (opensWith("quality", word)) return isLowerCase(after) || !isTitleCase(before);
  if (opensWithDuty(word)) return !isTitleCase(before) || /^(?:an?|the|our|and|with|to)\b/.test(after);
  const plain = word.toLowerCase().replace(/,$/, "");
  return !isTitleCase(before) && isLowerCase(after) && isOrdinary(plain) && !TOOL_NAMES.has(plain);
}

/** `isList` is false for a bullet or a punctuated sentence, inside which a capital is most often a name. */
function splitAtCapitals(text: string, isList: boolean): string[] {
  const cuts = [...text.matchAll(/\S+/g)].flatMap(({ 0: word, index }, at, words) => {
    const [before = ":", after = ""] = [words[at - 1]?.[0], text.slice(index + word.length + 1, index + 50)];
    if (endsUnfinished(before) || /:$/.test(before) || (isTitleCase(before) && opensWith("quality", before))) return [];
    if (/^[A-Z]/.test(word) && /^is (?:an equal|committed|proud)/.test(after)) return index;
    const isSentence = opensSentence(word) && (isLowerCase(after) || !/^[A-Z]/.test(before));
    return isSentence || (isList && opensItem(before, word, after)) ? index : [];
  });
  return cutAt(text, cuts);
}

/** Parts the sentences, headings and unmarked items that have run together. */
function splitRunOn(line: string): string[] {
  const text = withoutBullet(line).replace(/^#{1,6} /, "");
  if (knownHeading(text)) return [line];
  const bullet = line.slice(0, line.length - text.length);
  const cuts = [...text.matchAll(UNKNOWN_HEADING)].flatMap(({ 0: heading, index }) =>
    endsUnfinished(text.slice(0, index)) ? [] : [index, index + heading.length],
  );
  const isProse = (piece: string): boolean => /[.!?]$/.test(piece) && opensSentence(piece);
  return cutAt(text, cuts)
    .flatMap(splitSentences)
    .flatMap((sentence) => splitAtCapitals(sentence, false))
    .flatMap((piece, at) => (at === 0 && bullet ? bullet + piece : splitAtCapitals(piece, !isProse(piece))));
}

/** Puts back the line breaks of a posting that was pasted as one line. */
export const unflatten = (text: string): string[] => splitAtBullets(text).flatMap(splitAtHeadings).flatMap(splitRunOn);
