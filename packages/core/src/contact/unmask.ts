import { foldText, memoizeWords } from "../text/index.ts";

export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Text as the patterns read it, and the way back to the original. */
export interface Unmasked {
  readonly text: string;
  original(span: Span): Span;
}

const UNUSUAL = /[^\n\t -~£€]/gu;

/** Each script's digits are ten consecutive characters, from zero. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let value = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - value - 1))) value++;
  return String(value % 10);
}

function plainForm(character: string): string {
  if (/\p{Nd}/u.test(character)) return digitValue(character);
  if (/[^\S\uFEFF]/.test(character)) return " ";
  if (/[。·•․]/.test(character)) return ".";
  const folded = foldText(character).slice(0, 3);
  return character === character.toLowerCase() ? folded : folded.toUpperCase();
}

const remembered = memoizeWords(plainForm);

/** Folds look-alikes and drops invisible characters as `foldText` does, but keeps capitals and positions. */
export function unmask(source: string): Unmasked {
  const text = source.replace(UNUSUAL, remembered);
  if (text === source) return { text, original: (span) => span };
  // Where in the source each character of the text came from.
  const origins = [...source.matchAll(/./gsu)].flatMap(({ 0: character, index }) =>
    Array<Span>(character.replace(UNUSUAL, remembered).length).fill({ start: index, end: index + character.length }),
  );
  return {
    text,
    original: ({ start, end }) => ({ start: origins[start]?.start ?? 0, end: origins[end - 1]?.end ?? source.length }),
  };
}
