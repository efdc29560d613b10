import { createHash } from "node:crypto";
import type { Cv } from "./cv.ts";
import { cvToNotes } from "./cv-to-notes.ts";

/** The file in knowledge/ that an import writes. */
export const CV_FILE: string = "cv.md";

export interface ImportPlan {
  /** What to write to the file. */
  readonly text: string;
  /**
   * - `new`: there is no such file.
   * - `same`: this CV is the one last imported, so there is nothing to write, whatever was edited since.
   * - `untouched`: the file is as last imported, and may be replaced.
   * - `edited`: it holds the owner's own work. Ask before replacing it.
   */
  readonly state: "new" | "same" | "untouched" | "edited";
}

// The stamp is in the file, so it goes wherever the notes go.
const STAMP = /^<!-- Imported from a CV \((\w+)\)\..*-->/m;
const stamp = (notes: string): string =>
  `<!-- Imported from a CV (${fingerprint(notes)}). Edit freely: importing again asks before it replaces your edits. -->`;

/** Blind to spacing, which editors and git change unasked. */
const fingerprint = (notes: string): string =>
  createHash("sha256").update(notes.replace(/\s+/g, " ").trim()).digest("hex").slice(0, 12);

/** What importing this CV would do, given the present text of CV_FILE. */
export function planImport(cv: Cv, present: string | undefined): ImportPlan {
  const notes = cvToNotes(cv);
  const text = `${notes}\n${stamp(notes)}\n`;
  if (!present?.trim()) return { text, state: "new" };
  const last = STAMP.exec(present)?.[1];
  if (last === fingerprint(notes)) return { text, state: "same" };
  return { text, state: last === fingerprint(present.replace(STAMP, "")) ? "untouched" : "edited" };
}
