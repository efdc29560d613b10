import { foldText } from "../text/index.ts";
import list from "./private-words.json";

const anyOf = (words: string): string => words.replaceAll(" ", "|");
const MARKER = new RegExp(`\\b(?:${list.markers.join("|")})\\b`, "g");
const FILLER = new RegExp(`\\b(?:${anyOf(list.filler)})\\b`, "g");
const CLOSER = new RegExp(`\\b(?:${anyOf(list.closers)})\\b`, "g");
const ORDINARY_USE = new RegExp(
  `\\bprivate (?:and public |or public )?(?:${anyOf(list.ordinaryAfterPrivate)})\\b|` +
    `\\bconfidential (?:${anyOf(list.ordinaryAfterConfidential)})\\b`,
  "g",
);
const BRACKETED = /[([{]([^()[\]{}]{1,60})[)\]}]|(?:^|\s)#([\p{L}/-]{1,40})/gu;
const LEADING = /^(.{1,40}?)(?::| [-–—] |[.!] )/;
const TRAILING = /(?: [-–—] |[.!] | \/\/ )([^.!–—]{1,40})[.!]?$/;
const CLAUSE_START = /(?<=[.!?;] |[([{])|(?=\b(?:Private|PRIVATE|Confidential|CONFIDENTIAL|Notes? to self):)/;
const REMINDERS = [
  /\b(?:TODO|FIXME)(?::| [-–—] |\s*$)/,
  /(?:^|[.!?;] |[([{])(?:to-?do|draft)(?::| [-–—] )|(?:^|\s)#todo\b/i,
  /[([{](?:TODO|FIXME|TK)\b(?! (?:app|list))/,
  /[([{](?:delete|remove|check|verify|rewrite|reword)(?: this| me|\?)[?!.]?[)\]}]/i,
];
const LONGEST_MARK = 80;

const plainWords = (text: string): string =>
  foldText(text)
    .replace(/🔒|🔐/gu, " private ")
    .replace(/[^\p{L}\p{N}']+/gu, " ")
    .trim();

/** Whether the text says "private" and nothing more, as in "PRIVATE" or "This section is private, do not share". */
export function isPrivateMark(text: string): boolean {
  if (text.length > LONGEST_MARK) return false;
  const words = plainWords(text);
  const rest = words.replace(MARKER, "");
  return rest !== words && rest.replace(FILLER, "").trim() === "";
}

/** Whether a comment ends a private stretch, as "/private" and "end private" do. */
export function isClosingMark(text: string): boolean {
  if (text.length > LONGEST_MARK) return false;
  const words = plainWords(text.replace(/^[\s[<{]*\//, "end ").replace(/endprivate/i, "end private"));
  const rest = words.replace(CLOSER, "").replace(" of ", " ");
  return rest !== words && isPrivateMark(rest);
}

/** Whether a passage is tagged: "(private)", "#private", "Private: …", "… Do not share." or a padlock. */
export function hasPrivateTag(text: string): boolean {
  const tags = [...text.matchAll(BRACKETED)].map(([, bracketed, hashtag]) => bracketed ?? hashtag?.split("/")[0]);
  const edges = [
    ...text.split(CLAUSE_START).map((clause) => LEADING.exec(clause)?.[1]),
    TRAILING.exec(text.slice(-50))?.[1],
  ];
  return /🔒|🔐/u.test(text) || [text, ...tags, ...edges].some((part) => part !== undefined && isPrivateMark(part));
}

/** Whether the writer has left a reminder in the text, as in "TODO: check this figure". */
export const hasReminder = (text: string): boolean => REMINDERS.some((reminder) => reminder.test(text));

/** Any heading that says "private" is, unless it asks a question or names a line of work, as "Private equity" does. */
export function isPrivateHeading(text: string): boolean {
  const labels = [text, ...[...text.matchAll(BRACKETED)].map(([, bracketed, hashtag]) => bracketed ?? hashtag ?? "")];
  if (hasPrivateTag(text) || labels.some((label) => list.labels.includes(plainWords(label)))) return true;
  if (text.endsWith("?")) return false;
  // Punctuation is kept, so that "Private: client list" is not read as "private client".
  const words = foldText(text).replace(/(?<=\w)-(?=\w)|_/g, " ");
  return words.replace(ORDINARY_USE, "").search(MARKER) >= 0;
}
