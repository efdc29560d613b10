import { parseBlocks } from "./markdown.ts";
import { HEADING_SEPARATOR } from "./names.ts";
import { withoutExportId } from "./note-files.ts";
import { isPrivateHeading } from "./private-marks.ts";
import { type Heading, type Reader, readBlocks } from "./read-blocks.ts";
import { REASONS } from "./reasons.ts";
import { readSections } from "./sections.ts";
import { readSource } from "./source/read-source.ts";
import type { NoteFile, Passage, Withheld } from "./types.ts";

/** A passage before it is screened and named. */
export interface RawPassage extends Pick<Passage, "file" | "heading" | "text" | "kind" | "links"> {
  readonly line: number;
  readonly path: readonly Heading[];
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
  const reader: Reader = {
    keep(passage, fullPath): void {
      if (!/[\p{L}\p{N}]/u.test(passage.text)) return;
      const path = fullPath.filter(({ text }) => tidyHeading(text));
      passages.push({
        ...passage,
        file,
        path,
        heading: path.map(({ text }) => tidyHeading(text)).join(HEADING_SEPARATOR),
      });
    },
    leaveOut: (line, reason, text = "") => leftOut.push({ file, line, heading: "", text, reason }),
  };
  const names = file.replace(/\.\w+$/, "").split("/");
  if (names.some((name) => name.startsWith("_") || isPrivateHeading(name.replaceAll(".", " "))))
    reader.leaveOut(1, REASONS.privateFile);
  else {
    const title: Heading = { text: titleOf(file), links: [] };
    for (const { path, blocks } of readSections(parseBlocks(readSource(text, reader.leaveOut)), reader.leaveOut)) {
      readBlocks(blocks, path.some(({ text }) => tidyHeading(text)) ? path : [title], reader);
    }
  }
  return { passages, leftOut };
}
