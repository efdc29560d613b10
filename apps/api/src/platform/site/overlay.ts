import { type Addition, answerToMarkdown, CONFIG_FILE } from "@pats/core/site";
import { type Merged, mergeJson, mergeLines, type Text } from "./merge.ts";
import { ANSWERS_FOLDER, NOTES_FOLDER, parseAnswer } from "./paths.ts";
import { madePrivate, publicIn, retells, withPrivate } from "./private-text.ts";

/** A site's folder, as read from the disk. */
export interface Folder {
  readonly dir: string;
  /** By path, with LF line ends. */
  readonly texts: ReadonlyMap<string, string>;
  /** Documents beside the notes that are not Markdown, by name. */
  readonly unread: readonly string[];
  /** Why a file could not be read, by path. */
  readonly faults: ReadonlyMap<string, string>;
}

/** The console's latest save of a document, and what the files said of it at the time. */
export interface Edit {
  readonly path: string;
  readonly text: Text;
  readonly base: Text;
}

export interface SiteDocument {
  readonly path: string;
  /** The file with the console's changes. Where the two clash, it has the file's. */
  readonly text: Text;
  readonly clash?: {
    /** `text`, with the console's side of each clash. */
    readonly rival: Text;
    /** The text that each choice open to the owner would save. */
    readonly choices: { readonly file: Text; readonly console?: Text; readonly both?: Text };
    /** For an answer, the section of the notes that has its heading. */
    readonly inFiles?: string;
    /** Passages made private in the console that a change by hand would show again, in this file or another. */
    readonly hidden?: readonly string[];
  };
}

export const merge = (path: string, base: Text, ours: Text, theirs: Text): Merged =>
  (path === CONFIG_FILE ? mergeJson : mergeLines)(base, ours, theirs);

/** Whatever the notes files hold under the heading that `pats notes pull` would give the answer. */
function sectionsLike(answer: Addition, { texts }: Folder): string[] {
  const heading = answerToMarkdown({ ...answer, answer: "" }).trim();
  return [...texts]
    .flatMap(([path, text]) =>
      path.startsWith(NOTES_FOLDER) && text.includes(heading) ? text.split(/^(?=##? )/m) : [],
    )
    .filter((section) => section.startsWith(`${heading}\n`))
    .map((section) => section.trim());
}

/** What the files now say of a document. */
export function baseOf(folder: Folder, path: string, text: Text): Text {
  if (!path.startsWith(ANSWERS_FOLDER)) return folder.texts.get(path) ?? null;
  return text && sectionsLike(parseAnswer(text), folder).join("\n\n");
}

/** An answer gives way to a section that has since been written under its heading, such as its own corrected copy. */
function overlayAnswer(folder: Folder, { path, text, base }: Edit): SiteDocument {
  const inFiles = baseOf(folder, path, text);
  if (!text || !inFiles || inFiles === base) return { path, text };
  if (inFiles.includes(answerToMarkdown(parseAnswer(text)).trim())) return { path, text: null };
  // An answer from release 0.1 has no base, so there is no telling which of the two came first.
  return {
    path,
    text: base === null ? text : null,
    clash: { rival: text, inFiles, choices: { file: null, both: text } },
  };
}

function overlayEdit(folder: Folder, edit: Edit): SiteDocument {
  const { path, base, text } = edit;
  if (path.startsWith(ANSWERS_FOLDER)) return overlayAnswer(folder, edit);
  const { favouringOurs: rival, favouringTheirs: file, both } = merge(path, base, text, baseOf(folder, path, text));
  return { path, text: file, ...(rival !== file && { clash: { rival, choices: { file, console: rival, both } } }) };
}

/** A mark stays behind when its text is moved, even reworded, or its file renamed. That is a clash, even if the lines merge cleanly. */
function withStrayText(document: SiteDocument, edit: Edit, notes: readonly SiteDocument[]): SiteDocument {
  const marked = madePrivate(edit.base, edit.text);
  if (marked.length === 0) return document;
  const { text, clash } = document;
  const [here, anywhere] = [publicIn(text), new Set(notes.flatMap((note) => [...publicIn(note.text)]))];
  const leftPublic = publicIn(edit.text);
  const hidden = marked.flatMap((passage) =>
    [...(text?.includes(passage.written) ? here : anywhere)].filter(
      (shown) => !leftPublic.has(shown) && retells(shown, passage.text),
    ),
  );
  if (hidden.length === 0) return document;
  const rival = text && withPrivate(text, hidden);
  const sides = clash ?? { rival, choices: { file: text, console: rival }, inFiles: hidden.join("\n") };
  return { ...document, clash: { ...sides, hidden } };
}

/**
 * Lays the console's edits over the files. The console never writes to those, so a file that differs from an edit's
 * base was changed by hand, and a redeploy of the same files changes nothing.
 */
export function overlay(folder: Folder, edits: readonly Edit[]): Map<string, SiteDocument> {
  const files = [...folder.texts].map(([path, text]): SiteDocument => ({ path, text }));
  const edited = edits.map((edit) => overlayEdit(folder, edit));
  const documents = new Map([...files, ...edited].map((document) => [document.path, document]));
  const notes = [...documents.values()].filter(({ path }) => path.startsWith(NOTES_FOLDER));
  for (const edit of edits) {
    const note = notes.find(({ path }) => path === edit.path);
    if (note && edit.base !== baseOf(folder, edit.path, edit.text))
      documents.set(edit.path, withStrayText(note, edit, notes));
  }
  return documents;
}
