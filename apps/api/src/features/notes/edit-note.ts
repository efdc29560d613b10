import type { Note, NotePart } from "@pats/client/contract";
import { findStaleNotes, type NoteFile, plainFileName, previewNote, REQUIRED_FILES } from "@pats/core/notes";
import type { App } from "../../platform/app.ts";
import { Refusal } from "../../platform/http/refusal.ts";
import { NOTES_FOLDER } from "../../platform/site/paths.ts";

/** `pats notes pull` writes a file under this name, so it must not lead out of the folder. */
const NEW_NAME = /^[\p{L}\p{N}][\p{L}\p{N} _-]{0,80}\.md$/u;

/** The path of the notes file that goes by this name, however it was saved, or of a new one. */
export function notePath({ site }: App, name: string): string {
  if (site.state.documents.has(NOTES_FOLDER + name)) return NOTES_FOLDER + name;
  const saved = site.state.source.files.find((file) => plainFileName(file.name) === plainFileName(name));
  if (saved || NEW_NAME.test(name)) return NOTES_FOLDER + (saved?.name ?? name);
  throw new Refusal("bad-input", "A name may hold only letters, digits, spaces and hyphens, and must end in .md.");
}

export async function openNote(app: App, name: string): Promise<Note> {
  await app.site.refresh();
  const { path, text, version } = app.site.read(notePath(app, name));
  const required = REQUIRED_FILES.some((file) => file.name === plainFileName(name));
  return { name: path.slice(NOTES_FOLDER.length), text, version, required };
}

export function saveNote(
  app: App,
  { name, text, version }: { name: string; text: string | null; version: string },
): Promise<void> {
  const path = notePath(app, name);
  const verb = text === null ? "Deleted" : app.site.read(path).text === null ? "Added" : "Edited";
  return app.site.save([{ path, text, version }], `${verb} a file`);
}

/** The file as PATS reads it, from top to bottom. */
export function readParts(app: App, file: NoteFile): NotePart[] {
  const preview = previewNote(file, app.site.current.policy, app.site.state.source.files);
  const notices = [...preview.notices, ...findStaleNotes([file], app.now())];
  const noticesAt = (line: number): string[] =>
    notices.filter((each) => each.line === line).map(({ reason }) => reason);
  const lines = file.text.split("\n");
  const headings = preview.sections.flatMap(({ heading, line, isPrivate }): NotePart | [] =>
    isPrivate ? [] : { kind: "heading", line, text: heading, depth: 0, notes: noticesAt(line) },
  );
  const passages = preview.passages.map(
    ({ kind, line, text, depth }): NotePart => ({ kind, line, text, depth, notes: noticesAt(line) }),
  );
  const withheld = preview.withheld.map(
    ({ line, endLine, text, reason, canShow }): NotePart => ({
      kind: canShow ? "private" : "withheld",
      line,
      text:
        text ||
        lines
          .slice(line - 1, endLine)
          .join("\n")
          .replace(/<!--\s*private\s*-->/gi, "")
          .trim(),
      depth: 0,
      notes: [reason],
    }),
  );
  return [...headings, ...passages, ...withheld].sort((a, b) => a.line - b.line);
}
