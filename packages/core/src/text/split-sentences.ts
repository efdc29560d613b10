import abbreviations from "./abbreviations.json";
import { wordList } from "./word-list.ts";

const ALWAYS = wordList(abbreviations.always);
const WHEN_CAPITALISED = wordList(abbreviations.whenCapitalised);
const BEFORE_FIGURE = wordList(abbreviations.beforeFigure);
const MARKS = /[.!?]["'’”)]{0,4}(?=\s)|[(“"«]|(?<![^\s(])['‘](?=\p{L})/gu;
const CLOSERS: Readonly<Record<string, RegExp>> = { "(": /\)/, "“": /[”"]/, '"': /[”"]/, "«": /»/ };
const INITIALS = /^(\p{L}\.)*\p{L}$|^ph\.d$/u;
/** How far a bracket or quotation mark may stay open before it is taken for a stray one. */
const LONGEST_ASIDE = 600;

function isAbbreviation(written: string, next: string): boolean {
  const word = written.toLowerCase();
  if (ALWAYS.has(word) || (written !== word && WHEN_CAPITALISED.has(word))) return true;
  if (BEFORE_FIGURE.has(word)) return /^[\d\p{Sc}]/u.test(next);
  // After "U.S." or "plan B." only a word that plainly opens a sentence settles it.
  return INITIALS.test(word) && !/^(?:I|It|We|He|She|They|The|This|That|My)\b/.test(next);
}

function endsSentence(text: string, stop: number, end: number): boolean {
  const next = text.slice(end, end + 40).trimStart();
  const word = /[\p{L}\p{N}.'’/+#]*$/u.exec(text.slice(Math.max(0, stop - 12), stop))?.[0] ?? "";
  const isFullStop = text.slice(stop, end) === ".";
  // A sentence may start in lower case ("pgx is a driver"), but not after a word that could be an abbreviation.
  if (/^\p{Ll}(?!\p{Lu})/u.test(next) && !(isFullStop && /[\p{Ll}\d]{4}$/u.test(word))) return false;
  const numbersItem = stop <= 2 && /^\d/.test(text);
  return !isFullStop || !(numbersItem || isAbbreviation(word, next));
}

/** The end of the bracket or quotation that opens at `start`, or 0 when none does. */
function endOfAside(text: string, start: number): number {
  const opener = text.charAt(start);
  if (opener === '"' && /[\p{L}\p{N}.,!?]/u.test(text.charAt(start - 1))) return 0;
  const length = text.slice(start + 1, start + LONGEST_ASIDE).search(CLOSERS[opener] ?? /['’](?!\p{L})/u);
  return length < 0 ? 0 : start + length + 2;
}

/**
 * The sentences of a text, as exact substrings. Sentences are quoted, and half of one can mislead, so there is no
 * split at a doubtful stop, or inside brackets or quotation marks. `Intl.Segmenter` would split at both.
 */
export function splitSentences(text: string): string[] {
  const sentences: string[] = [];
  let start = 0;
  let asideEnd = 0;
  for (const { 0: mark, index } of text.matchAll(MARKS)) {
    const end = index + mark.length;
    if (end < asideEnd) continue;
    if (!".!?".includes(mark.charAt(0))) {
      if (index >= asideEnd) asideEnd = endOfAside(text, index);
    } else if (endsSentence(text, index, end)) {
      sentences.push(text.slice(start, end).trim());
      start = end;
    }
  }
  return [...sentences, text.slice(start).trim()].filter((sentence) => sentence !== "");
}
