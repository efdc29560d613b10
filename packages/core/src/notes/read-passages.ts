import { findConflict } from "./conflicts.ts";
import { parseBlocks } from "./markdown.ts";
import { HEADING_SEPARATOR } from "./names.ts";
import { withoutExportId } from "./note-files.ts";
import { isPrivateHeading } from "./private-marks.ts";
import { type Found, type Heading, type Place, type Reader, readBlocks } from "./read-blocks.ts";
import { REASONS } from "./reasons.ts";
import { readSections } from "./sections.ts";
import { readSource } from "./source/read-source.ts";
import type { NoteFile, Passage, Withheld } from "./types.ts";

/** A passage before it is screened and named. */
export interface RawPassage extends Found, Place, Pick<Passage, "file" | "heading" | "level"> {
  /** Counted within its file. */
  readonly section: number;
}

/** "Working style" for working-style.md: the heading of passages that have no other. */
function titleOf(name: string): string {
  const title = withoutExportId(name)
    .replace(/^.*\/|\.\w+$/g, "")
    .replace(/[-_]+/g, " ");
  return /^faq$/i.test(title) ? "FAQ" : title.charAt(0).toUpperCase() + title.slice(1).toLowerCase();
}

const tidyHeading = (text: string): string => text.replace(/ ?:$/, "").trim().replaceAll(HEADING_SEPARATOR, " › ");

/** A file's passages, and what was left out of them other than comments. */
export function readPassages({ name: file, text }: NoteFile): { passages: RawPassage[]; leftOut: Withheld[] } {
  const passages: RawPassage[] = [];
  const leftOut: Withheld[] = [];
  let section = 0;
  let level = 0;
  const reader: Reader = {
    keep(passage, place): Found | undefined {
      if (!/[\p{L}\p{N}]/u.test(passage.text)) return undefined;
      const path = place.path.filter(({ text }) => tidyHeading(text));
      passages.push({
        ...passage,
        ...place,
        section,
        level,
        file,
        path,
        heading: path.map(({ text }) => tidyHeading(text)).join(HEADING_SEPARATOR),
      });
      return passages.at(-1);
    },
    leaveOut: (line, reason, text = "") => leftOut.push({ file, line, heading: "", text, reason }),
  };
  const names = file.replace(/\.\w+$/, "").split("/");
  const conflict = findConflict({ name: file, text });
  if (conflict) reader.leaveOut(conflict.line, conflict.reason);
  else if (names.some((name) => name.startsWith("_") || isPrivateHeading(name.replaceAll(".", " "))))
    reader.leaveOut(1, REASONS.privateFile);
  else {
    const title: Heading = { text: titleOf(file), links: [] };
    for (const { path, blocks } of readSections(parseBlocks(readSource(text, reader.leaveOut)), reader.leaveOut)) {
      const named = path.filter(({ text }) => tidyHeading(text));
      section++;
      level = named.length || 1;
      readBlocks(blocks, { path: named.length > 0 ? named : [title], depth: 0 }, reader);
    }
  }
  return { passages, leftOut };
}
