import { hasPrivateTag, isPrivateHeading } from "../private-marks.ts";
import type { Lines } from "../types.ts";
import titles from "./cv-titles.json";

/** A line of Markdown. It spans several of the file's lines when a long comment was taken out of it. */
export type Line = Lines & { readonly text: string };

export const CV_TITLE: RegExp = new RegExp(
  `^(?:(?:${titles.qualifiers.join("|")}) )?(?:${titles.subjects.join("|")})(?: (?:and|&) \\p{L}+(?: \\p{L}+)?)?$`,
  "iu",
);
const SHORT_LINE = /^\p{Lu}[\p{L}'’-]*(?: (?:&|[\p{L}'’-]+)){0,4}$/u;
const CAPITALS = /^\p{Lu}[\p{Lu}'’-]+(?: (?:&|[\p{Lu}'’-]+)){1,4}$/u;
const QUESTION = /^[*_]*\p{Lu}(?:(?![.!?] \p{Lu})[^|]){1,200}\?[*_]*$/u;
const ASKED = /^([*_]*)(?:Q|Question)[:.)]([*_]*) +(?=.*\?[*_]*$)/;
const ANSWERED = /^([*_]*)(?:A|Answer):([*_]*) +/;

/** Too long to have been wrapped, and more than the one sentence that some people put on each line. */
const isWholeParagraph = (line: string): boolean =>
  line.length > 120 && /^\p{Lu}/u.test(line) && /\p{Ll}{3}[.!?] \p{Lu}/u.test(line) && /[.!]["”’)]?$/.test(line);

/** "**Q:** Why?" becomes "Why?", and "**Q: Why?**" becomes "**Why?**". */
const withoutPrefix = (text: string, prefix: RegExp): string =>
  text.replace(prefix, (_, opening: string, closing: string) => (closing ? "" : opening));

function isTitle(text: string, previous: string | undefined, next: string): boolean {
  if (!SHORT_LINE.test(text)) return false;
  if (/^(?:my )?(?:private|confidential)\b/i.test(text) && isPrivateHeading(text)) return true;
  if (CV_TITLE.test(text) && !/\p{Ll}/u.test(text)) return true;
  if (previous !== undefined && !/[.!]$/.test(previous)) return false;
  return CV_TITLE.test(text) || (CAPITALS.test(text) && /\p{Ll}/u.test(next)) || isWholeParagraph(next);
}

/** The line as a paragraph of its own, with new text. */
export const apart = (line: Line, text: string): Line[] => ["", text, ""].map((text) => ({ ...line, text }));

function splitAtTitles(lines: readonly Line[]): Line[] {
  return lines.flatMap((line, n) => {
    const text = withoutPrefix(withoutPrefix(line.text, ASKED), ANSWERED);
    const previous = lines[n - 1]?.text;
    const next = lines[n + 1]?.text ?? "";
    if (/^(?:[-=]+$|\s*\p{Ll})/u.test(next)) return [{ ...line, text }];
    const mayAsk = previous === undefined || ASKED.test(line.text) || (next !== "" && /^\p{Lu}.*[.!]$/u.test(previous));
    if (mayAsk && QUESTION.test(text)) return apart(line, text);
    if (isTitle(text, previous, next)) return apart(line, `**${text}**`);
    return isWholeParagraph(text) && /^\p{Lu}/u.test(next) ? apart(line, text).slice(1) : [{ ...line, text }];
  });
}

/**
 * Sets apart the titles, questions and paragraphs of pasted text. Markdown would run each into the line below it, and
 * leave that under the title before. A private paragraph stays whole, so that its title is hidden too.
 */
export function setTitlesApart(lines: readonly Line[]): Line[] {
  const paragraphs: Line[][] = [[]];
  for (const line of lines) {
    paragraphs.at(-1)?.push(line);
    if (!line.text) paragraphs.push([]);
  }
  return paragraphs.flatMap((paragraph) => {
    const split = splitAtTitles(paragraph);
    const whole = paragraph.map(({ text }) => text).join(" ");
    return split.length > paragraph.length && hasPrivateTag(whole.trim()) ? paragraph : split;
  });
}
