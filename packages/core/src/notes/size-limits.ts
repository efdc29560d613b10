import { groupBy, splitSentences } from "../text/index.ts";
import { SiteError } from "./site-error.ts";
import type { NoteFile, Passage } from "./types.ts";

/** All the notes go to a model on every turn. Past this size, that costs more than it is worth. */
const MAX_WORDS = 40_000;
/** Of all files together, comments and markup included. */
export const MAX_NOTES_CHARACTERS: number = 5_000_000;
/** Of the passages with their headings, which repeat. */
const MAX_MANIFEST_CHARACTERS = 2_000_000;
/** In words. A longer passage is cut into pieces. */
const LONGEST_PASSAGE = 250;
const LONGEST_PIECE = 120;

const figure = (count: number): string => count.toLocaleString("en");
export const wordsIn = (text: string): number => text.split(" ").length;

/** Throws when the parts together are over the limit, and names the file to start with. */
function checkSize(parts: readonly { file: string; size: number }[], limit: number, unit: string): void {
  const sizeOf = (some: typeof parts): number => some.reduce((sum, { size }) => sum + size, 0);
  if (sizeOf(parts) <= limit) return;
  const [largest = []] = [...groupBy(parts, ({ file }) => file).values()].sort((a, b) => sizeOf(b) - sizeOf(a));
  throw new SiteError(
    `The notes hold ${figure(sizeOf(parts))} ${unit}, and the limit is ${figure(limit)}. Shorten them or move ` +
      `files out of knowledge/. The largest is ${largest[0]?.file}, with ${figure(sizeOf(largest))}.`,
  );
}

export function checkFileSizes(files: readonly NoteFile[]): void {
  const characters = files.map(({ name, text }) => ({ file: name, size: text.length }));
  checkSize(characters, MAX_NOTES_CHARACTERS, "characters");
}

export function checkPassageSizes(passages: readonly Pick<Passage, "file" | "heading" | "text">[]): void {
  const words = passages.map(({ file, text }) => ({ file, size: wordsIn(text) }));
  checkSize(words, MAX_WORDS, "words");
  const characters = passages.map(({ file, heading, text }) => ({ file, size: heading.length + text.length }));
  checkSize(characters, MAX_MANIFEST_CHARACTERS, "characters, counting each passage's headings");
}

/** Cuts a text that is far longer than any real paragraph at sentence ends, or between words where it has none. */
export function splitLongText(text: string): string[] {
  if (wordsIn(text) <= LONGEST_PASSAGE) return [text];
  const words = text.split(" ");
  const pieces: string[] = [];
  for (let start = 0; start < words.length; ) {
    // Sentences are looked for in one piece's worth of words at a time, which keeps the cost linear.
    const window = words.slice(start, start + LONGEST_PIECE).join(" ");
    const isLast = start + LONGEST_PIECE >= words.length;
    const cut = isLast ? -1 : window.lastIndexOf(` ${splitSentences(window).at(-1)}`);
    const piece = cut > 0 ? window.slice(0, cut) : window;
    pieces.push(piece);
    start += wordsIn(piece);
  }
  return pieces;
}
