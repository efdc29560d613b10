import { splitSentences } from "../text/index.ts";

const LONGEST_PASSAGE = 250;
const LONGEST_PIECE = 120;

export const wordsIn = (text: string): number => text.split(" ").length;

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
