import { defaultPolicy, type Policy } from "../policy/index.ts";
import { findSensitive } from "./notices.ts";
import { withoutTags } from "./private-marks.ts";
import { readNote } from "./read-note.ts";
import { REASONS } from "./reasons.ts";
import { screenNote } from "./screen-note.ts";
import type { Lines, NoteFile, Notice, Passage, Withheld } from "./types.ts";

interface NotePreview {
  readonly sections: (Lines & { readonly heading: string; readonly isPrivate: boolean })[];
  readonly passages: (Lines & Pick<Passage, "heading" | "text" | "kind" | "depth">)[];
  /** `canShow` says that a mark hides it which `setPrivate` can take off. */
  readonly withheld: (Lines & Withheld & { readonly canShow: boolean })[];
  readonly notices: Notice[];
}

/** Each with its own ending, so that joining them gives the file back. */
const linesOf = (text: string): string[] => text.split(/(?<=\n|\r(?!\n))/);

/** The index of the line with the mark that hides a part: in its opening paragraph, or alone just under that. */
function findMark(lines: readonly string[], { line, endLine }: Lines): number | undefined {
  for (let n = line - 1; n <= endLine + 1; n++) {
    const text = lines[n] ?? "";
    const rest = withoutTags(text);
    const isOwn = n < line || (n < endLine && lines[n - 1]?.trim() && !/^\s*(?:[-*+#|]|\d+\.)/.test(text));
    if (rest !== text && (isOwn || !rest.trim())) return n;
    if (!isOwn && text.trim()) break;
  }
  return undefined;
}

/** One file as PATS reads it, by line, for the owner's eyes only. */
export function previewNote(file: NoteFile, policy: Policy = defaultPolicy, others?: readonly NoteFile[]): NotePreview {
  const note = readNote(file, others);
  const { passages, withheld: all } = screenNote(note, policy);
  const lines = linesOf(file.text);
  const withheld = all.map((part) => ({
    ...part,
    canShow: part.reason === REASONS.private && findMark(lines, part) !== undefined,
  }));
  const hidden = withheld.flatMap(({ line, endLine, canShow }) => {
    const heading = /^(?:#+ |\*\*)([^*\r\n]+)/.exec(withoutTags(lines[line - 1] ?? ""))?.[1]?.trim();
    return canShow && heading ? [{ heading, line, endLine, isPrivate: true }] : [];
  });
  const shown = note.headings.map(({ text, line, endLine }) => ({ heading: text, line, endLine, isPrivate: false }));
  return {
    sections: [...shown, ...hidden].sort((a, b) => a.line - b.line),
    passages: passages.map(({ heading, text, kind, depth, line, endLine }) => {
      return { heading, text, kind, depth, line, endLine };
    }),
    withheld,
    notices: passages.flatMap(findSensitive),
  };
}

/** The file's text with the private mark of the section or passage that starts at `line` put on or taken off. */
export function setPrivate(text: string, line: number, isPrivate: boolean): string {
  const { headings, passages, leftOut } = readNote({ name: "notes.md", text });
  const lines = linesOf(text);
  const parts = isPrivate ? [...headings, ...passages] : leftOut;
  const part = parts.find((each) => each.line === line);
  if (!part) return text;
  // A passage takes the mark on its last line, and a section on its heading.
  const mark = isPrivate ? ("kind" in part ? part.endLine : line) - 1 : findMark(lines, part);
  // A stretch has a closing mark too, which would otherwise pair with some earlier mark.
  const closing = !isPrivate && /(?:\/|end )\s*private/i.test(lines[part.endLine - 1] ?? "") ? part.endLine - 1 : mark;
  const edit = (each: string): string =>
    isPrivate ? each.replace(/\r?\n?$/, " <!-- private -->$&") : withoutTags(each).replace(/^\s+$/, "");
  return lines.map((each, n) => (n === mark || n === closing ? edit(each) : each)).join("");
}
