import { straightenQuotes } from "../text/index.ts";

const EMPHASIS = /<\/?(?:b|i|u|em|strong|span)(?: [^<>]{0,200})?>|\*\*|`/gi;
/** Marks that are bullets wherever they stand. */
export const GLYPH: RegExp = /[•‣⁃∙◦·▪▫■□●○◆◇❖▶►▸▹➢➣➤➔✓✔☐☑★☆✦]|(?![©®™])\p{Extended_Pictographic}/gu;
/** Marks that are bullets only at the start of a line, or when they recur. */
export const DASH: string = "[-–—*+o→»§]";
const COUNTER = "\\(?(?:\\d{1,2}|[a-z]|[ivx]{2,4})[.)]|\\d{1,2}\\.\\d{1,2}\\.?(?= [A-Z])";
const BULLET = new RegExp(
  `^(?:(?:${GLYPH.source})\\p{Emoji_Modifier}? ?|(?:${DASH}|${COUNTER})(?: |$)|[-*](?=\\p{L})|\\[[ x]\\] )+`,
  "u",
);

export const withoutBullet = (line: string): string => line.replace(BULLET, "");

/** Text without the marks that can stand inside a word or a number. Links stay, because they may be contact details. */
export const withoutEmphasis = (text: string): string => text.replace(EMPHASIS, "").replaceAll("&nbsp;", " ");

/** A pasted message without markup or invisible characters, with `\n` between lines and `•` for Word's bullets. */
export function plainText(message: string): string {
  return straightenQuotes(withoutEmphasis(message).toWellFormed())
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]|<\/?(?:p|div|br|ul|ol|h[1-6])\b[^<>]{0,200}>|<\/li>/gi, "\n")
    .replace(/<li\b[^<>]{0,200}>|\p{Co}/giu, "•")
    .replace(/[^\S\n]/g, " ")
    .replaceAll("&amp;", "&")
    .replace(/<\/?a\b[^<>]{0,200}>|\p{Default_Ignorable_Code_Point}|[^\P{Cc}\n]|__|^(?:> ?)+/gimu, "")
    .replace(/\[([^[\]\n]{1,200})\]\(https?:[^()\s]{1,500}\)/g, "$1")
    .replace(/ {2,}/g, " ");
}

/** The visitor's text as it is echoed: nothing in it can seem to close the quotation marks that mark it as theirs. */
export const echoable = (text: string): string =>
  text
    .replace(/["'“”„‟«»＂″〝〞❝❞]+/g, "'")
    .replace(/^[^\p{L}\p{N}(.'£$€]+|[;,:] ?(?:and|or)?$/gu, "")
    .trim();
