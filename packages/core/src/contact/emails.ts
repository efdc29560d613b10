import { parse } from "tldts";
import { anyOf } from "../text/index.ts";
import { type Found, type Span, textBefore } from "./patterns.ts";
import words from "./words.json";

const bracketed = (word: string): string => String.raw`\s{0,2}[[({<*_-]\s?${word}\s?[\])}>*_-]\s{0,2}`;
const DOT_WORD = String.raw`${bracketed("(?:dot|\\.)")}|\s{1,2}dot\s{1,2}`;
const PROVIDER = anyOf(words.mailProviders);
const ENDING = String.raw`${anyOf(words.topLevelDomains)}\b`;
const DOT = String.raw`(?:${DOT_WORD}|\s\.\s(?=${ENDING})|\.)`;

// The search starts at the "@" and reads outwards for a bounded distance, so that it is linear.
const AT = new RegExp(
  String.raw`(${bracketed("(?:at|@)")})|\s{0,2}(?:@|%40|&#0?64;)\s{0,2}|\s{1,2}at(?: sign)?\s{1,2}`,
  "gi",
);
const MAILBOX = new RegExp(
  String.raw`(?<=((?:[\w+'-]{1,64}(?:${DOT}|\s(?:underscore|dash|hyphen|plus)\s)){0,5}(?:(?:\b[a-z] ){2,30}[a-z]|[\p{L}\w+'-]{1,64})))`,
  "iuy",
);
const DOMAIN = new RegExp(
  String.raw`(?:[\p{L}\d-]{1,63}(?:${DOT}|\s(?:dash|hyphen)\s)){1,6}\p{L}{2,24}(?![\p{L}\d])`,
  "iuy",
);
const SLOPPY_DOMAIN = new RegExp(
  String.raw`[a-z\d-]{2,63}(?:,|\. | \.| dot)(?:com|org|net|co\.uk)\b|${PROVIDER}\b(?: com\b)?`,
  "iy",
);
const IS_PROVIDER = new RegExp(String.raw`^${PROVIDER}(?:\.|$)`);
const HAS_ENDING = new RegExp(String.raw`\.${ENDING}$`);
const SPELLED_DOT = new RegExp(`${DOT_WORD}| \\. `, "i");
const ANY_DOT = new RegExp(`${DOT}|,`, "gi");
const NOT_MAILBOX = new Set(words.notMailboxes.split(" "));
const SHARED_MAILBOX = new Set(words.sharedMailboxes.split(" "));
const MAIL_CUE =
  /(?:\b(?:e-?mail|mail|address|contact)(?: is|:|'s)?|\b(?:e-?mail|mail|reach|contact|ping|message|write to|find) (?:me|us|her|him|them)(?: at| on| via|:|,)?|\b(?:write|send|forward|reply|e-?mail)\b[^.?!]{0,25} to|\b(?:i'm|i am) (?:on|at)) $/i;

const respell = (part: string): string =>
  part
    .toLowerCase()
    .replace(/\s(?:dash|hyphen)\s/g, "-")
    .replace(/\sunderscore\s/g, "_")
    .replace(/\splus\s/g, "+")
    .replace(ANY_DOT, ".")
    .replace(/\s/g, "");

function readAt(pattern: RegExp, text: string, position: number): RegExpExecArray | null {
  pattern.lastIndex = position;
  return pattern.exec(text);
}

/** Tells "jo at acme dot com" from "worked at Booking.com". */
function isSpelledAddress(mailbox: string, domain: string, writtenDomain: string, before: string): boolean {
  if (NOT_MAILBOX.has(mailbox) || NOT_MAILBOX.has(domain.split(".")[0] ?? "")) return false;
  const isCompany = /^[A-Z][a-z]+\./.test(writtenDomain) && /mail $/i.test(before);
  if (MAIL_CUE.test(before) && !isCompany)
    return HAS_ENDING.test(domain) || IS_PROVIDER.test(domain) || SPELLED_DOT.test(writtenDomain);
  if (!HAS_ENDING.test(domain)) return IS_PROVIDER.test(domain) && /^(?:g|hot|proton)mail/.test(writtenDomain);
  const looksLikeMailbox =
    /^[a-z]+[._][a-z]{3}|^[a-z]{3,}[._][a-z]|^[a-z]{3,}\d/.test(mailbox) && !/\.(?:js|net|io)$/.test(mailbox);
  const isShared =
    SHARED_MAILBOX.has(mailbox) && /^[a-z]/.test(writtenDomain) && !/\b(?:of|in|led|ran) $/i.test(before);
  return SPELLED_DOT.test(writtenDomain) || IS_PROVIDER.test(domain) || looksLikeMailbox || isShared;
}

/** Drops a word that a full stop has run into the domain: "Thanks" from "acme.com.Thanks", but not "au" from "acme.com.au". */
function withoutNextWord(domain: string): string {
  const [, rest = "", last = ""] = /^(.+\..+)\.(\p{L}+)$/u.exec(domain) ?? [];
  const [whole, shorter] = [parse(domain), parse(rest)];
  if (!rest || whole.publicSuffix?.includes(".")) return domain;
  const opensSentence = /^\p{Lu}\p{Ll}/u.test(last) && /\.\p{Ll}+$/u.test(rest);
  const isEnding = (name: string): boolean => HAS_ENDING.test(name.toLowerCase());
  const isWord = isEnding(domain) || last.length === 2 ? opensSentence || /\.com$/i.test(rest) : isEnding(rest);
  const isComplete = isEnding(rest) || (shorter.isIcann && shorter.domain);
  return isComplete && (isWord || !(whole.isIcann || isEnding(domain))) ? rest : domain;
}

/** `typed` gives a span as the visitor typed it, before unmasking. */
export function findEmails(text: string, typed: (span: Span) => string): Found[] {
  return [...text.matchAll(AT)].flatMap(({ 0: at, 1: inBrackets, index }): Found[] => {
    const after = index + at.length;
    const writtenDomain = withoutNextWord(
      (readAt(DOMAIN, text, after) ?? readAt(SLOPPY_DOMAIN, text, after))?.[0] ?? "",
    );
    const writtenMailbox = writtenDomain && readAt(MAILBOX, text, index)?.[1]?.replace(/^['-]+/, "");
    if (!writtenDomain || !writtenMailbox) return [];
    const span = { start: index - writtenMailbox.length, end: after + writtenDomain.length };
    const [mailbox, domain] = [respell(writtenMailbox), respell(writtenDomain)];
    // Unmasking turns "müller" into "muller", which is someone else's domain.
    const parts = [typed({ ...span, end: index }), typed({ ...span, start: after })];
    const value = parts.map((part) => (/[\s,([]/.test(part) || at !== "@" ? respell(part) : part)).join("@");
    // "logo@2x.png" is an image, and "react@18.2" a package.
    if (/^\d+x\.(?:png|jpe?g|webp)$|^v?\d+\.\d/.test(domain)) return [];
    if (inBrackets || !/\s/.test(at)) return [{ ...span, value }];
    const before = textBefore(text, span);
    if (!isSpelledAddress(mailbox, domain, writtenDomain, before)) {
      const isDoubtful = at.includes("@") || (/^[a-z]/.test(writtenDomain) && /(?:^|[,:.-] ?)$/.test(before));
      return isDoubtful && !NOT_MAILBOX.has(mailbox) && HAS_ENDING.test(domain) ? [{ ...span, isDoubtful }] : [];
    }
    // In "jo king at acme dot com" the mailbox may start a word earlier, and a guess could write to a stranger.
    const previous = /([a-z]+) $/i.exec(before)?.[1] ?? "";
    const isClear =
      !previous || NOT_MAILBOX.has(previous.toLowerCase()) || MAIL_CUE.test(before) || mailbox.includes(".");
    return [isClear ? { ...span, value } : { ...span, start: span.start - previous.length - 1 }];
  });
}
