import { capitalize } from "../text/index.ts";
import { isCopy } from "./copies.ts";
import { parseBlocks } from "./markdown.ts";
import { HEADING_SEPARATOR } from "./names.ts";
import { plainFileName, REQUIRED_FILES, withoutExportId } from "./note-files.ts";
import { isPrivateHeading } from "./private-marks.ts";
import { type Found, type Heading, type Place, readBlocks } from "./read-blocks.ts";
import { REASONS } from "./reasons.ts";
import { readSections, type Section } from "./sections.ts";
import { readSource } from "./source/read-source.ts";
import type { LeaveOut, Lines, NoteFile, Passage, Withheld } from "./types.ts";

/** A passage before it is screened and named. Those of one section share the `section` object. */
export type RawPassage = Found & Place & Pick<Passage, "file" | "heading" | "level"> & { readonly section: Section };

export interface Note {
  /** Of the public sections. Each runs from the heading to the end of its own text. */
  readonly headings: readonly (Lines & Pick<Heading, "text">)[];
  readonly passages: readonly RawPassage[];
  /** All that was left out, other than comments. */
  readonly leftOut: readonly (Withheld & Lines)[];
}

/** Git's middle marker alone is not one: in Markdown it underlines a heading. */
const CONFLICT_MARKER = /^\s*(?:<{7}|>{7}|\|{7})(?: |$)/;
const CV_PARTS = [/^(?:\w+ )?(?:experience|employment|history)$/i, /^education/i, /^(?:\w+ )?(?:profile|summary)$/i];

/** "Working style" for working-style.md: the heading of passages that have no other. */
function titleOf(name: string): string {
  const title = withoutExportId(name).replace(/^.*\/|\.\w+$/g, "");
  const words = title.replace(/[-_]+/g, " ").toLowerCase();
  return words === "faq" ? "FAQ" : capitalize(words);
}

/** Without an emoji's code, such as ":school:", or a closing colon. */
const tidy = ({ text }: Heading): string =>
  text
    .replace(/(?<![\w:])(?::[a-z][\w+-]*:)+(?!\w) ?/g, "")
    .trim()
    .replace(/ ?:$/, "")
    .replaceAll(HEADING_SEPARATOR, " › ");

/**
 * Headings from `pats init` that do not describe the text under them: the placeholder "Name of a project", one with a
 * whole CV under it, or the last of an otherwise empty template, after which everything was pasted.
 */
function strayGuides(file: string, sections: readonly Section[]): Heading[] {
  const template = REQUIRED_FILES.find(({ name }) => name === plainFileName(file))?.sections ?? {};
  const guides = Object.keys(template).flatMap((title) => {
    const heading = sections.find(({ path }) => path.at(-1)?.text === title)?.path.at(-1);
    const under = sections.filter(({ path }) => heading && path.includes(heading));
    return heading?.level === 2 ? [{ heading, under, size: under.flatMap(({ blocks }) => blocks).length }] : [];
  });
  const isUntouched = guides.length > 2 && guides.slice(0, -1).every(({ size }) => size === 0);
  const stray = guides.filter(({ heading, under, size }) => {
    const parts = CV_PARTS.filter((part) => under.slice(1).some(({ path }) => part.test(path.at(-1)?.text ?? "")));
    return heading.text === "Name of a project" || parts.length > 1 || (isUntouched && size > 1);
  });
  return stray.map(({ heading }) => heading);
}

/**
 * Reads one file in four steps, leaving out what is private as it goes: `readSource` makes regular
 * Markdown of the text, `parseBlocks` a tree of that, `readSections` groups it under headings, and `readBlocks` finds
 * the passages.
 */
export function readNote({ name: file, text }: NoteFile, others: readonly NoteFile[] = []): Note {
  const passages: RawPassage[] = [];
  const leftOut: (Withheld & Lines)[] = [];
  const leaveOut: LeaveOut = ({ line, endLine }, reason, text = "") =>
    leftOut.push({ file, line, endLine, heading: "", text, reason });

  const lines = text.split(/\r\n?|\n/);
  const marker = lines.findIndex((line) => CONFLICT_MARKER.test(line)) + 1;
  const names = file.replace(/\.\w+$/, "").split("/");
  const isPrivate = names.some((name) => name.startsWith("_") || isPrivateHeading(name.replace(/\.|\b-\b/g, " ")));
  const unread = isPrivate ? REASONS.privateFile : isCopy({ name: file, text }, others) ? REASONS.copy : "";
  if (unread || marker) {
    leaveOut({ line: unread ? 1 : marker, endLine: lines.length }, unread || REASONS.conflict);
    return { headings: [], passages, leftOut };
  }

  const sections = readSections(parseBlocks(readSource(text, leaveOut)), leaveOut);
  const stray = strayGuides(file, sections);
  for (const section of sections) {
    const named = section.path.filter((heading) => tidy(heading) && !stray.includes(heading));
    const keep: Place["keep"] = (found, place) => {
      if (!/[\p{L}\p{N}]/u.test(found.text)) return undefined;
      const path = place.path.filter(tidy);
      const heading = path.map(tidy).join(HEADING_SEPARATOR);
      passages.push({ ...found, ...place, file, path, heading, section, level: named.length || 1 });
      return passages.at(-1);
    };
    const path = named.length > 0 ? named : [{ text: titleOf(file), links: [] }];
    readBlocks(section.blocks, { path, depth: 0, keep, leaveOut });
  }
  const headings = sections.flatMap(({ path, blocks }) =>
    path.slice(-1).map(({ text, line }) => ({ text, line, endLine: blocks.at(-1)?.endLine ?? line })),
  );
  return { headings, passages, leftOut };
}
