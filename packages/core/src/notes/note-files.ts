import required from "./required-files.json";
import type { NoteFile } from "./types.ts";

export interface RequiredFile {
  readonly name: string;
  readonly title: string;
  /** What to write in it. */
  readonly holds: string;
  /** Guiding questions, by heading. */
  readonly sections: Readonly<Record<string, readonly string[] | undefined>>;
}

/** The five files that every site has, in the order in which they are read. */
export const REQUIRED_FILES: readonly RequiredFile[] = required;

/** Notion ends the name of each file that it exports with the page's id. */
export const withoutExportId = (name: string): string => name.replace(/ [0-9a-f]{32}(?=\.\w+$)/, "");

/** One name however the file was saved: "working-style.md" for "Working Style.MD". */
export function plainFileName(name: string): string {
  return withoutExportId(name)
    .normalize("NFC")
    .toLowerCase()
    .replace(/[ _]/g, "-")
    .replace(/\.markdown$/, ".md");
}

/** The required files first, then the rest by name, in an order that no locale or file system changes. */
export function sortNoteFiles<File extends Pick<NoteFile, "name">>(files: readonly File[]): File[] {
  const key = ({ name }: File): string => {
    const place = REQUIRED_FILES.findIndex((file) => file.name === plainFileName(name));
    return `${place < 0 ? REQUIRED_FILES.length : place} ${plainFileName(name)} ${name}`;
  };
  return files.toSorted((a, b) => (key(a) < key(b) ? -1 : 1));
}
