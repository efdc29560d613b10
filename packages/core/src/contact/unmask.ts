import { allMatches, foldText, memoizeWords } from "../text/index.ts";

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

/** An unusual character, and what stands for it in the unmasked text. */
interface Change {
  readonly typed: Span;
  readonly plain: Span;
}

function changesIn(source: string): Change[] {
  let shift = 0;
  return allMatches(source, UNUSUAL).map(({ 0: character, index }) => {
    const start = index + shift;
    const { length } = remembered(character);
    shift += length - character.length;
    return { typed: { start: index, end: index + character.length }, plain: { start, end: start + length } };
  });
}

/** Folds look-alikes and drops invisible characters as `foldText` does, but keeps capitals and positions. */
export function unmask(source: string): Unmasked {
  const text = source.replace(UNUSUAL, remembered);
  let changes: Change[] | undefined;
  /** The characters of the source that gave the text's character at `at`. */
  function originOf(at: number): Span {
    changes ??= changesIn(source);
    const change = changes.findLast(({ plain }) => plain.start <= at);
    if (change && at < change.plain.end) return change.typed;
    const start = at + (change ? change.typed.end - change.plain.end : 0);
    return { start, end: start + 1 };
  }
  return {
    text,
    original: (span) =>
      text === source ? span : { start: originOf(span.start).start, end: originOf(span.end - 1).end },
  };
}
