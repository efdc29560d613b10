import { REASONS } from "./reasons.ts";
import type { NoteFile } from "./types.ts";

/** As Dropbox, Nextcloud, Syncthing, Seafile, Google Drive and Git's merge tools name the version that lost. */
const CONFLICTED_COPY =
  /conflicted[ _-]copy|sync-conflict|\(SFConflict |[([](?:case )?conflict(?:ed)?(?:[)\]]| \d)|_conflict-\d|_(?:BACKUP|BASE|LOCAL|REMOTE)_\d+\./i;
/** Git's middle marker alone is not one: in Markdown it underlines a heading. */
const MARKER = /^\uFEFF?[ \t]*(?:<{7}|>{7}|\|{7})(?: |$)/;

/** Where and why a file holds two versions of the notes, of which either may be the one that the owner took back. */
export function findConflict({ name, text }: NoteFile): { line: number; reason: string } | undefined {
  if (CONFLICTED_COPY.test(name)) return { line: 1, reason: REASONS.conflictedCopy };
  const line = text.split(/\r\n?|\n/).findIndex((each) => MARKER.test(each)) + 1;
  return line > 0 ? { line, reason: REASONS.conflict } : undefined;
}
