import { hasPrivateTag, isClosingMark, isPrivateMark, withoutTags } from "../private-marks.ts";
import { ADDED_BREAK, countBreaks, LOST_BREAK } from "./marks.ts";
import { apart, CV_TITLE, type Line, setTitlesApart } from "./titles.ts";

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

const UNDERLINE = /^[-=]+$/;
const TABLE_RULE = /^[|: ]+-[-|: ]*$/;
const AFTER_LAST_CELL = /^\s*\|.*\|([^|]+)$/;
const PAGE_NUMBER = /^\s*Page \d{1,3}(?: ?(?:of|\/) ?\d{1,3})?\s*$/i;

function tidy(line: string): string {
  if (PAGE_NUMBER.test(line)) return "";
  const bulleted = BULLETS.reduce((text, [bullet, markdown]) => text.replace(bullet, markdown), line);
  return bulleted.replace(/^\s*(#{2,6}(?=\p{L})|#{1,6}\s)/u, "$1 ").trimEnd();
}

/** Turns the stand-ins of marks.ts back into line numbers. */
function splitLines(text: string): Line[] {
  let endLine = 0;
  return text.split("\n").flatMap((fileLine) => {
    endLine++;
    return fileLine.split(ADDED_BREAK).map((part) => {
      const line = endLine + countBreaks(/^[\s\uE000]*/.exec(part)?.[0] ?? "");
      endLine += countBreaks(part);
      return { text: tidy(part.replaceAll(LOST_BREAK, "")), line, endLine };
    });
  });
}

/** Markdown drops whatever follows a row's last cell, so a tag there moves into the cell. */
const tagged = (text: string): string => `${text.replace(/(?<=^\s*\|.*)\|[^|]*$/, "")} (private)`;

/**
 * Makes a paragraph of each private title, and of each private mark that is alone on its line. Such a mark may be meant
 * for the text above it, so that is tagged too if the mark is directly under it, or is the last thing in its section.
 */
function placeMarks(lines: readonly Line[]): Line[] {
  const placed: Line[] = [];
  let above = -1;
  const written = lines.filter(({ text }) => text);
  const nextOf = new Map(written.map((line, n) => [line, written[n + 1]]));
  for (const line of lines) {
    const { text } = line;
    const [previous, next] = [placed[above], nextOf.get(line)];
    const title = (isClosingMark(text) ? text : withoutTags(text)).trim();
    const touchesNext = next !== undefined && next.line <= line.endLine + 1;
    const isUnderlined = touchesNext && UNDERLINE.test(next.text);
    if (previous && !title && /^\s*\(/.test(text) && !/^#/.test(previous.text) && !UNDERLINE.test(previous.text)) {
      const touches = line.line <= previous.endLine + 1;
      const endsSection = !next || (!touchesNext && /^#|\n[-=]+$/.test(`${next.text}\n${nextOf.get(next)?.text}`));
      if (touches || endsSection) placed[above] = { ...previous, text: tagged(previous.text) };
      if (touches && (endsSection || line.line === previous.endLine)) continue;
    }
    // A lower-case "private." alone on a line is the end of a wrapped sentence.
    const isMark = !/^\s*(?:[|>]|\p{Ll}+[.,;]$)/u.test(text) && !ITEM.test(text) && (isPrivateMark(text) || !title);
    const isTitle = title !== text.trim() && (BOLD_LINE.test(title) || CV_TITLE.test(title));
    if (!text || isUnderlined) placed.push(line);
    else if (isMark) placed.push(...apart(line, title ? text : tagged(/^\s{2,}/.exec(text)?.[0] ?? "")));
    else if (isTitle) placed.push(...apart(line, `**${title.replace(/^[*_]+|[*_]+:?$/g, "")} (private)**`));
    else placed.push(hasPrivateTag(AFTER_LAST_CELL.exec(text)?.[1] ?? "") ? { ...line, text: tagged(text) } : line);
    if (text) above = placed.findLastIndex((each) => each.text);
  }
  return placed;
}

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
      text !== "" ||
      !all[n - 1]?.text.startsWith("|") ||
      !all[n + 1]?.text.startsWith("|") ||
      TABLE_RULE.test(all[n + 2]?.text ?? ""),
  );
  // Word ends a paragraph with one line break, so its text has no blank lines and no wrapped ones.
  const body = lines.map(({ text }) => text).join("\n");
  const isLinePerParagraph = !/\n\n|\n\p{Ll}/u.test(body.trim());
  return setTitlesApart(
    placeMarks(lines).flatMap((line, n, all) =>
      startsParagraph(all[n - 1]?.text ?? "", line.text, isLinePerParagraph) ? [{ ...line, text: "" }, line] : [line],
    ),
  );
}
