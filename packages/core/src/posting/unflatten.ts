import { ANY_GLYPH, SPACED_DASH, withoutBullet } from "./bullets.ts";
import { isField, knownHeading } from "./headings.ts";
import { cutAt, splitRunOn } from "./run-on.ts";
import { AFTERTHOUGHT, endsUnfinished } from "./wording.ts";

const LONGEST_HEADING_WORDS = 9;
const MARKDOWN_HEADING = /(?<= )#{2,6} /g;
const COUNTER = /(?<=^| )(?:\(?(\d{1,2}|[a-z])[.)]|\d{1,2}\.(\d{1,2})\.?(?= [A-Z]))(?= )/g;

/** Where "1." is followed by "2.", "a)" by "b)", or "3.1" by "3.2". */
function counterCuts(text: string): number[] {
  const counters = [...text.matchAll(COUNTER)].map(({ 1: plain, 2: outlined = "", index }) => {
    const mark = plain ?? outlined;
    return { index, place: Number(mark) || mark.charCodeAt(0) - "a".charCodeAt(0) + 1 };
  });
  let reached = 0;
  return counters.flatMap(({ index, place }, at) => {
    const opensList = place === 1 && counters[at + 1]?.place === 2;
    if (!opensList && (reached === 0 || place !== reached + 1)) return [];
    reached = place;
    return [index];
  });
}

/** Where a dash stands as a bullet: it recurs, and is not in a range or before an afterthought. */
function dashCuts(text: string, otherBullets: number): number[] {
  const byMark = new Map<string, number[]>();
  for (const { 0: mark, index } of text.matchAll(SPACED_DASH)) {
    const next = text.slice(index + 2, index + 20);
    const inRange =
      /(?:\d|\d(?:k|[ap]m)) $/.test(text.slice(Math.max(0, index - 4), index)) && /^[£$€]?\d+(?![\d+])/.test(next);
    if (inRange || (/^[a-z]/.test(next) && AFTERTHOUGHT.test(next))) continue;
    const cuts = byMark.get(mark) ?? [];
    byMark.set(mark, cuts);
    cuts.push(index);
  }
  const commonest = Math.max(otherBullets / 2, ...[...byMark.values()].map((cuts) => cuts.length));
  const followsColon = (index: number): boolean => text[index - 2] === ":";
  return [...byMark.values()]
    .filter((cuts) => cuts.length > 1 && (cuts.some(followsColon) || (cuts.length > 2 && cuts.length >= commonest)))
    .flat();
}

function splitAtBullets(text: string): string[] {
  const cuts = [
    ...[...text.matchAll(ANY_GLYPH), ...text.matchAll(MARKDOWN_HEADING)].map(({ index }) => index),
    ...counterCuts(text),
  ];
  return cutAt(
    text,
    [...cuts, ...dashCuts(text, cuts.length)].sort((a, b) => a - b),
  );
}

/** How many words from `start` make a heading or a field's label, or 0. */
function headingLength(words: readonly string[], start: number): number {
  const before = words[start - 1] ?? "";
  if (endsUnfinished(before) || (start === 1 && withoutBullet(`${before} `) === "")) return 0;
  const capital = /^[A-Z]/.test(words[start] ?? "");
  if (!capital && !/^$|[.:!?]$/.test(before)) return 0;
  for (let end = Math.min(words.length, start + LONGEST_HEADING_WORDS); end > start; end--) {
    const phrase = words.slice(start, end).join(" ");
    const closed = phrase.endsWith(":");
    // Only a capital shows where an unpunctuated heading ends, and "User Experience Designer" has capitals too.
    const inTitle =
      end === start + 1 && /^[A-Z][a-z]+$/.test(before) && /^(Experience|Skills|Education|Knowledge)/.test(phrase);
    // "You will need 3 years" is a sentence.
    const opensNext = /^You\b/.test(phrase) ? /^[A-Z]/ : /^[A-Z\d£$€]/;
    const stands = end === words.length || (opensNext.test(words[end] ?? "") && !inTitle);
    if (!(closed || (capital && stands)) || /[.,:;!?] |[.,;]$/.test(phrase.replaceAll(", ", " "))) continue;
    if (closed && isField(phrase)) return end - start;
    // An employer's name has no end that can be seen, so only its first word is taken.
    if (knownHeading(phrase) && !(end > start + 2 && /^(About|Why) [A-Z]/.test(phrase) && end < words.length))
      return end - start;
  }
  return 0;
}

function splitAtHeadings(line: string): string[] {
  const words = line.split(" ");
  const pieces: string[][] = [[]];
  for (let at = 0; at < words.length; ) {
    const length = headingLength(words, at);
    const taken = words.slice(at, at + (length || 1));
    if (length === 0) pieces.at(-1)?.push(...taken);
    else pieces.push(taken, ...(isField(taken.join(" ")) ? [] : [[]]));
    at += taken.length;
  }
  return pieces.map((piece) => piece.join(" ")).filter((piece) => piece !== "");
}

/** Puts back the line breaks of a posting that was pasted as one line. */
export function unflatten(text: string): string[] {
  return splitAtBullets(text).flatMap(splitAtHeadings).flatMap(splitRunOn);
}
