import { straightenQuotes } from "../text/index.ts";

const BLOCK_TAG = /<\/?(?:p|div|br|ul|ol|h[1-6])\b[^<>]{0,200}>|<\/li>/gi;
const LINK_TAG = /<\/?a\b[^<>]{0,200}>/gi;
const EMPHASIS = /<\/?(?:b|i|u|em|strong|span)(?: [^<>]{0,200})?>|\*\*|`/gi;

/** Text without the marks that can stand inside a word or a number. Links stay, because they may be contact details. */
export const withoutEmphasis = (text: string): string => text.replace(EMPHASIS, "").replaceAll("&nbsp;", " ");

/** A pasted message without markup or invisible characters, with `\n` between lines and `•` for Word's bullets. */
export function plainText(message: string): string {
  return straightenQuotes(withoutEmphasis(message).toWellFormed())
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(/<li\b[^<>]{0,200}>|\p{Co}/giu, "•")
    .replace(BLOCK_TAG, "\n")
    .replace(LINK_TAG, "")
    .replace(/[^\S\n]/g, " ")
    .replaceAll("&amp;", "&")
    .replace(/\p{Default_Ignorable_Code_Point}|[^\P{Cc}\n]/gu, "")
    .replace(/\[([^[\]\n]{1,200})\]\(https?:[^()\s]{1,500}\)/g, "$1")
    .replaceAll("__", "")
    .replace(/^(?:> ?)+/gm, "")
    .replace(/ {2,}/g, " ");
}

/** A requirement as it is echoed: nothing in it can seem to close the quotation marks that mark it as the visitor's. */
export function echoable(text: string): string {
  return text
    .replace(/["'“”„‟«»＂″〝〞❝❞]+/g, "'")
    .replace(/^[^\p{L}\p{N}(.'£$€]+/u, "")
    .replace(/[;,:] ?(?:and|or)?$/, "")
    .trim();
}
