import { isPrivateMark } from "../private-marks.ts";
import { ADDED_BREAK, LOST_BREAK } from "./marks.ts";
import { setTitlesApart } from "./titles.ts";

export interface Line {
  readonly text: string;
  /** Where it starts in the file, from 1. */
  readonly number: number;
}

const ITEM = /^\s*(?:[-*+]|\d{1,3}[.)])\s/;
const BOLD_LINE = /^(\*\*|__)[^*_]+\1:?$/;
/** Word's bullets at its three levels, and the dashes and arrows that people type as bullets. */
const BULLETS = [
  [/^(\s*)(?:[•·●‣⁃■➢➤►▶✓✔]\s*|[–—→]\s+)/, "$1- "],
  [/^\s*(?:[◦○]\s*|o(?:\t|\s{2,}))/, "    - "],
  [/^\s*(?:▪\s*|§\t)/, "      - "],
  [/^(\s*)(?:[-*+]\s+)?[☐⬜□]\uFE0F?\s*/, "$1- [ ] "],
  [/^(\s*)(?:[-*+]\s+)?[☑☒✅]\uFE0F?\s*/, "$1- "],
] as const;

const PAGE_NUMBER = /^\s*Page \d{1,3}(?: ?(?:of|\/) ?\d{1,3})?\s*$/i;

function tidy(line: string): string {
  if (PAGE_NUMBER.test(line)) return "";
  const bulleted = BULLETS.reduce((text, [bullet, markdown]) => text.replace(bullet, markdown), line);
  return bulleted.replace(/^\s*(#{2,6}(?=\p{L})|#{1,6}\s)/u, "$1 ").trimEnd();
}

function splitLines(text: string): Line[] {
  const lines: Line[] = [];
  let number = 1;
  for (const fileLine of text.split("\n")) {
    for (const part of fileLine.split(ADDED_BREAK)) {
      const lost = (stretch: string): number => stretch.split(LOST_BREAK).length - 1;
      const indent = /^[\s\uE000]*/.exec(part)?.[0] ?? "";
      lines.push({ text: tidy(part.replaceAll(LOST_BREAK, "")), number: number + lost(indent) });
      number += lost(part);
    }
    number++;
  }
  return lines;
}

/** A lower-case "private." alone on a line is the end of a wrapped sentence. */
const isMarkLine = (line: string): boolean =>
  !ITEM.test(line) && !/^\s*\p{Ll}+[.,;]$/u.test(line) && isPrivateMark(line);

/** Markdown reads a list that starts four spaces in as a paragraph, so each list is moved to the margin. */
function unindentLists(lines: readonly Line[]): Line[] {
  let indent: string | undefined;
  return lines.map((line) => {
    if (ITEM.test(line.text)) indent ??= /^\s*/.exec(line.text)?.[0];
    if (/^\S/.test(line.text)) indent = ITEM.test(line.text) ? "" : undefined;
    return indent && line.text.startsWith(indent) ? { ...line, text: line.text.slice(indent.length) } : line;
  });
}

/** Markdown would run these two lines together, though their writer meant a new paragraph. */
function startsParagraph(previous: string, line: string, isLinePerParagraph: boolean): boolean {
  if (!previous || !line || /^(?:\||>|[-=]+$)/.test(line) || /^[|>]/.test(previous)) return false;
  if (isMarkLine(previous) || isMarkLine(line)) return true;
  if (/^\s/.test(line) || ITEM.test(line)) return false;
  if (!/^[*_]*[\p{Lu}\d]/u.test(line) || line.includes("|")) return false;
  if (ITEM.test(previous) && previous.endsWith("?") && !/[?:]$/.test(line)) return false;
  const isWrapped = previous.length >= 60 && previous.length <= 120 && !/[.!?:]$/.test(previous);
  if (isWrapped) return ITEM.test(previous) && line.endsWith(":");
  return isLinePerParagraph || ITEM.test(previous) || BOLD_LINE.test(previous) || BOLD_LINE.test(line);
}

/** The text as lines of regular Markdown, whichever editor it was written in. */
export function toLines(text: string): Line[] {
  // A comment between two rows leaves a blank line, which would end the table.
  const lines = unindentLists(splitLines(text)).filter(
    ({ text }, n, all) =>
      text !== "" || !all[n - 1]?.text.startsWith("|") || !all[n + 1]?.text.startsWith("|") || isRule(all[n + 2]),
  );
  // Word ends a paragraph with one line break, so its text has no blank lines and no wrapped ones.
  const body = lines.map(({ text }) => text).join("\n");
  const isLinePerParagraph = !/\n\n|\n\p{Ll}/u.test(body.trim());
  return setTitlesApart(
    lines.flatMap((line, n) =>
      startsParagraph(lines[n - 1]?.text ?? "", line.text, isLinePerParagraph) ? [{ ...line, text: "" }, line] : [line],
    ),
  );
}

const isRule = (line: Line | undefined): boolean => /^[|: ]+-[-|: ]*$/.test(line?.text ?? "");
