import { foldText, memoizeWords } from "../text/index.ts";
import type { Span } from "./patterns.ts";

const UNUSUAL = /[^\n\t -~£€]/gu;

/** Each script's digits are ten consecutive characters, from zero. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let value = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - value - 1))) value++;
  return String(value % 10);
}

const plainForm = memoizeWords((character) => {
  if (/\p{Nd}/u.test(character)) return digitValue(character);
  if (/[^\S\uFEFF]/.test(character)) return " ";
  if (/[。·•․]/.test(character)) return ".";
  const folded = foldText(character).slice(0, 3);
  return character === character.toLowerCase() ? folded : folded.toUpperCase();
});

/** Like `foldText`, but it keeps capitals, and `original` says where in the source a span of the result came from. */
export function unmask(source: string): { text: string; original: (span: Span) => Span } {
  const text = source.replace(UNUSUAL, plainForm);
  if (text === source) return { text, original: (span) => span };
  // Where in the source each character of the text came from.
  const origins: Span[] = [];
  let start = 0;
  for (const character of source) {
    const span = { start, end: start + character.length };
    const { length } = character <= "~" && character >= " " ? character : character.replace(UNUSUAL, plainForm);
    for (let n = 0; n < length; n++) origins.push(span);
    start = span.end;
  }
  return {
    text,
    original: ({ start, end }) => ({ start: origins[start]?.start ?? 0, end: origins[end - 1]?.end ?? source.length }),
  };
}
