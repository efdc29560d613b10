import { anyOf, foldText, isSlip } from "../text/index.ts";
import list from "./private-words.json";

const anyWord = (words: string): string => `${anyOf(words)}\\b`;
const MARKER = new RegExp(`\\b(?:${list.markers.join("|")})\\b`, "g");
const FILLER = new RegExp(`\\b${anyWord(list.filler)}`, "g");
const REASON = `(?: ${anyWord(list.filler)})? ${anyWord(list.reasons)}`;
/** "Private until I resign" is a mark with its reason. In "private tutor", the word describes the noun after it. */
const EXPLAINED = new RegExp(`^(?:${anyWord(list.filler)} )*${MARKER.source}${REASON}`);
/** In brackets any words may lead up to it, as in "(this should stay private)", but not as in "(NHS and private)". */
const ENDS_IN_MARK = new RegExp(`(?<!\\b(?:and|or|not) )${MARKER.source}(?:$|${REASON})`);
const ORDINARY_USE = new RegExp(
  `\\bprivate (?:and public |or public )?${anyWord(list.ordinaryAfterPrivate)}|` +
    `\\bconfidential ${anyWord(list.ordinaryAfterConfidential)}`,
  "g",
);
/** Within an employer's name, after the job's title: "Editor, Quay Private Press". */
const IN_NAME = /(?<=(?:[,|@–—-]| at) (?:\p{Lu}[\p{L}'’&.]* ){1,4})Private (?=\p{Lu}\p{Ll})/gu;
/** The end of a compound that describes a noun: "Public-Private Partnerships". */
const IN_COMPOUND = /\p{L}+-[Pp]rivate \p{L}{3,}/gu;
/** The start of a job's title, whose last word names a person by their work: "Private Piano Teacher". */
const OPENS_JOB =
  /^Private (?:\p{L}+ ){0,2}(?:\p{L}{2,}(?:[eo]r|ist|ian|ant|ive)|[Nn]urse|[Cc]oach|[Gg]uide)(?=$|,| [(|@–—\d-]| at )/u;
const DATED = /\b(?:19|20)\d\d ?(?:[-–—]|to) ?(?:\p{L}+ )?(?:\d\d|present|now)/iu;
const ABOUT_NOTES = new RegExp(`\\b${anyWord(`${list.filler} ${list.reasons} ${list.aboutNotes}`)}`, "i");
/** "(under NDA)" tells the reader something. A short comment that says so can only be meant for the owner. */
const ONLY_IN_COMMENT = /^hid(?:e|den)$|^(?:\w+ ){0,2}(?:nda|embargo(?:ed)?)(?:\W+\w+){0,3}\W*$/i;
const PADLOCK = /🔒|🔐|:lock:/gu;
/** Words in any brackets, or a #tag. */
const BRACKETED = /[([{]([^()[\]{}]{1,200})[)\]}]|(?<!\S)#([\p{L}-]{1,40})[\p{L}/-]*/gu;
/** Where a mark may stand without brackets: before a colon, dash or stop, or at the end after one. */
const LEADING = /^(.{1,80}?)(?::| [-–—] |[.!] |[.!]$|(?<=^PRIVATE|^CONFIDENTIAL) (?=.*[a-z]))/;
const TRAILING = /(?: [-–—] |[.!] | \/\/ )([^.!–—]{1,80})[.!]?$|\p{Ll},? (PRIVATE|CONFIDENTIAL)$/u;
const CLAUSE_START = /(?<=[.!?;] |[([{])|(?=\b(?:Private|PRIVATE|Confidential|CONFIDENTIAL|Notes? to self):)/;
const LONGEST_MARK = 80;

/** Slips such as "privat" and "confidentail" are marks too. */
const mendMark = (word: string): string =>
  ["private", "confidential"].find((mark) => isSlip(word, mark) && word !== "primate") ?? word;
const plainWords = (text: string): string =>
  foldText(text.replace(PADLOCK, " private "))
    .replace(/[a-z]{6,}/g, mendMark)
    .replace(/[^\p{L}\p{N}']+/gu, " ")
    .trim();
const bracketsIn = (text: string): string[] => [...text.matchAll(BRACKETED)].map((hit) => hit[1] ?? hit[2] ?? "");

/** Whether the text says "private" and nothing more, as in "PRIVATE" or "This section is private, do not share". */
export function isPrivateMark(text: string): boolean {
  const words = text.length > LONGEST_MARK ? "" : plainWords(text);
  const rest = words.replace(MARKER, "");
  return rest !== words && rest.replace(FILLER, "").trim() === "";
}

/** Whether the text ends a private stretch, as "/private" and "end private" do. */
export function isClosingMark(text: string): boolean {
  const words = text.length > LONGEST_MARK ? "" : plainWords(text.replace(/^[\s[<{]*\/|end(?=private)/i, "end "));
  const rest = words.replace(/\b(?:ends?|stop)\b/g, "").replace(" of ", " ");
  return rest !== words && isPrivateMark(rest);
}

const marks = (part = ""): boolean => isPrivateMark(part) || EXPLAINED.test(plainWords(part.slice(0, LONGEST_MARK)));

/** Whether a passage is tagged: "(private)", "(NDA, private)", "#private", "Private: …", "… Do not share." or a padlock. */
export function hasPrivateTag(text: string): boolean {
  // "(public, private, hybrid)" is a list of kinds.
  const asides = bracketsIn(text).filter((aside) => !/\bpublic,|, public\b/i.test(aside));
  const tags = asides.flatMap((aside) => aside.split(/[,;:]| [-–—] /));
  if (tags.some((tag) => ENDS_IN_MARK.test(plainWords(tag.replace(/[&/+]/g, " and "))))) return true;
  const openings = text.split(CLAUSE_START).map((clause) => LEADING.exec(clause)?.[1]);
  const ending = TRAILING.exec(text.slice(-90));
  return text.search(PADLOCK) >= 0 || [text, ...tags, ...openings, ending?.[1] ?? ending?.[2]].some(marks);
}

/** Whether it says "private" other than in a question, an employer's name or a line of work. */
function saysPrivate(text: string): boolean {
  // Punctuation is kept, so that "Private: client list" is not read as "private client".
  const words = foldText(text.replace(IN_NAME, "")).replace(/(?<=\w)-(?=\w)|_/g, " ");
  return !text.endsWith("?") && words.replace(ORDINARY_USE, "").search(MARKER) >= 0;
}

/** The heading less each "private" that its form shows to be part of a name. */
function withoutNames(text: string, isAmongJobs: boolean): string {
  const drop = (name: string): string => (ABOUT_NOTES.test(name) ? name : name.replace(/private/i, ""));
  const isJob = DATED.test(text) || (isAmongJobs && !/^[^,(]* \p{Ll}{4}/u.test(text));
  return (isJob ? text.replace(OPENS_JOB, drop) : text).replace(IN_COMPOUND, drop);
}

export const isPrivateHeading = (text: string, isAmongJobs = false): boolean =>
  hasPrivateTag(text) ||
  (saysPrivate(text) && saysPrivate(withoutNames(text, isAmongJobs))) ||
  [text, ...bracketsIn(text)].some((label) => list.labels.includes(plainWords(label)));

/** Whether a comment speaks for the text around it. Of several lines, a later one may say "private" in passing. */
export function isMarkingComment(comment: string): boolean {
  const text = comment.trim();
  const isMarking = hasPrivateTag(text) || ONLY_IN_COMMENT.test(text) || saysPrivate(text.replace(/\n.*/s, ""));
  return isMarking && !isClosingMark(text);
}

/** The text less its tags: those in brackets or comments, "#private", a padlock, "Private: …" and "… - private". */
export const withoutTags = (text: string): string =>
  text
    .replace(/ ?(?:<!--(.{1,200}?)-->|%%(.{1,200}?)%%)/g, (all, html, note) => {
      return isMarkingComment(html ?? note) || isClosingMark(html ?? note) ? "" : all;
    })
    .replace(new RegExp(` ?(?:${BRACKETED.source}|${PADLOCK.source})`, "gu"), (tag) => (hasPrivateTag(tag) ? "" : tag))
    .replace(/\b(?:Private|PRIVATE|Confidential|CONFIDENTIAL): /, "")
    .replace(/(?: [-–—|]|:) [*_]*(?:private|confidential)(?=[*_]*\s*$)/i, "");
