import type { NoteFile } from "./types.ts";

/** As Dropbox, Nextcloud, Syncthing, Seafile, Google Drive and Git's merge tools name the version that lost. */
const CONFLICTED_COPY =
  /conflict(?:ed|ing)[ _-]copy|sync-conflict|\(SFConflict |[([][^)\]]*[ck]onfli[ck]?t(?:\w*[)\]]|[^)\]]* \d)|_conflict-\d|_(?:BACKUP|BASE|LOCAL|REMOTE)_\d+\./i;

const baseOf = ({ name }: NoteFile): string => name.replace(/\.\w+$/, "").toLowerCase();
const linesOf = ({ text }: NoteFile): string[] => text.match(/^[^#\s].*\S/gm) ?? [];

/**
 * Whether a file is a stray copy of another, which may show what the owner has since corrected or hidden. OneDrive and
 * file managers add anything to the name ("faq-DESKTOP-4F2", "faq (1)"), so such a copy is known by its text.
 */
export function isCopy(file: NoteFile, files: readonly NoteFile[]): boolean {
  const base = baseOf(file);
  const originals = files.filter((other) => base !== baseOf(other) && base.includes(baseOf(other)));
  const lines = originals.length > 0 ? linesOf(file) : [];
  const known = new Set(originals.flatMap(linesOf));
  return CONFLICTED_COPY.test(file.name) || lines.filter((line) => known.has(line)).length > lines.length / 2;
}
