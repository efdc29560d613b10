import { previewNote, setPrivate } from "@pats/core/notes";
import { substanceOf } from "@pats/core/text";
import type { Text } from "./merge.ts";

const passagesIn = (text: Text): ReturnType<typeof previewNote>["passages"] =>
  text ? previewNote({ name: "notes.md", text }).passages : [];

export const publicIn = (text: Text): Set<string> => new Set(passagesIn(text).map((passage) => passage.text));

/** The passages that an edit keeps in the file but hides, each with its first line as written. */
export function madePrivate(before: Text, after: Text): { text: string; written: string }[] {
  const [lines, shown] = [before?.split("\n") ?? [], publicIn(after)];
  return passagesIn(before)
    .map(({ text, line }) => ({ text, written: lines[line - 1]?.trim() ?? "" }))
    .filter(({ text, written }) => !shown.has(text) && after?.includes(written));
}

/** Whether a passage has most of the substance of another, as a corrected or reworded version would. */
export function retells(passage: string, original: string): boolean {
  const [words, earlier] = [substanceOf(passage), substanceOf(original)];
  return passage === original || [...earlier].filter((word) => words.has(word)).length > earlier.size / 2;
}

/** A file's text with a private mark on each of these passages that it shows. */
export function withPrivate(text: string, hidden: readonly string[]): string {
  if (hidden.length === 0) return text;
  return passagesIn(text)
    .filter((passage) => hidden.includes(passage.text))
    .reduceRight((marked, { line }) => setPrivate(marked, line, true), text);
}
