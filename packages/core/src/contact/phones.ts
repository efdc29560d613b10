import { findPhoneNumbersInText } from "libphonenumber-js/min";
import { anyOf } from "../text/index.ts";
import { type Found, type Span, spansOf, textBefore } from "./patterns.ts";
import words from "./words.json";

const GAP = String.raw`[ ().\-/]`;
const digits = (least: number, most: number): string => String.raw`(?:${GAP}{0,3}\d){${least},${most}}`;
const standingAlone = (shape: string): RegExp =>
  new RegExp(String.raw`(?<![\d$£€#]|\d[.,/:-])(?:${shape})(?![\d%]|[.,:-]\d)(?: ?(?:x|ext\.?) ?\d{1,5})?`, "g");

// Shapes as well as the library's table: a visitor's country is unknown, and a mistyped number is still private.
const PLAIN_NUMBER = standingAlone(
  [
    String.raw`\(?(?:\+ ?|00)\(?[1-9]${digits(7, 14)}`, // +44 (0)20 7946 0000
    String.raw`\(?0 ?[1-9]${digits(7, 10)}`, // 020 7946 0000
    String.raw`(?:1${GAP}{0,2})?\(?[2-9]\d\d${GAP}{1,3}\d{3}[ .-]{0,3}\d{4}`, // (212) 555-0100
    String.raw`\(\d{2,3}\)[ -]?\d{3,5}[ .-]?\d{3,4}`, // (11) 5555-0100
    String.raw`1?[2-9]\d{9}|[6-9]\d{4}[ -]\d{5}`, // 2125550100, 98765 43210
  ].join("|"),
);
const ANY_NUMBER = standingAlone(String.raw`\(?\d${digits(6, 14)}`);
const DIGIT_WORD = anyOf(words.digits);
const SPOKEN_PART = String.raw`(?:(?:double|triple|treble)[ -])?(?:${DIGIT_WORD}(?: hundred)?\b|o\b|\d{1,6}\b)`;
const SPOKEN_NUMBER = new RegExp(
  String.raw`\b(?:plus )?${SPOKEN_PART}(?:(?:[ ,.-]{1,3}| dash | dot )${SPOKEN_PART}){2,16}`,
  "gi",
);
const HAS_DIGIT_WORD = new RegExp(
  String.raw`\b${DIGIT_WORD}[ ,.-]{1,3}(?:${DIGIT_WORD}|\d|double|triple)|\d (?:dash|dot) \d`,
  "i",
);
const DIGIT_VALUES = new Map(words.digits.split(" ").map((word, n) => [word, String(Math.max(0, n - 3))]));

const YEAR = String.raw`(?:19|20)\d\d`;
const OTHER_FIGURE = new RegExp(
  [
    String.raw`(?:^|[ (-])(?:[0-3]?\d([./-])[0-3]?\d\1${YEAR}|${YEAR}([./-])[01]?\d\2[0-3]?\d|[01]?\d[/.]${YEAR})(?:$|[ )-])`,
    String.raw`^\d\d([./])\d\d\3\d\d ?-`, // a range of short dates
    String.raw`^\(?${YEAR}(?:${GAP}{1,3}(?:${YEAR}|\d\d?))+$`, // years
    String.raw`^[0-2]\d[.]?[0-5][05] ?- ?[0-2]\d[.]?[0-5][05]\b`, // hours
    String.raw`^\d{1,3}(?:\.\d{1,3}){3}(?:/\d\d?)?$|^\d+\.\d+$|^\d\d?\.\d\d?\.\d+$`, // a host, a decimal, a version
    String.raw`^[1-9]\d*0{5}$|^[1-9]\d{0,2}(?:[ .]\d{3})*[ .]000$|^[1-9]\d*00 ?- ?\d+00$`, // round figures
    String.raw`^97[89](?:-?\d){10}$|^0000-`, // an ISBN, an ORCID
  ].join("|"),
);
const PHONE_CUE = new RegExp(
  String.raw`(?:(?<!on[- ])\b${anyOf(words.phoneCues)}\b(?:[ .:,'=-]{1,3}(?:me|us|him|her|them|on|at|to|is|s|back|via|my|our|the|number|no|office|anytime|directly|line)\b){0,4}|\b(?:my|our|his|her|direct|office|work) (?:number|line|digits|no)(?: is|'s)?|\b(?:i'm|i am) (?:on|at)|(?:^|\s)[mtp]:|wa\.me/)[ .:,=#-]{0,3}$`,
  "i",
);
const CUE_AFTER =
  /^[ ,(-]{1,3}(?:is my (?:number|cell|mobile|phone|line|extension)|(?:call|text|ring|whatsapp) me|mobile|cell|office|fax)\b/i;
const REFERENCE_CUE = new RegExp(
  String.raw`\b${anyOf(words.referenceCues)}(?:[ -](?:number|no|id|is|was|1[03])\b\.?){0,2}[ .:#-]{1,3}$`,
  "i",
);
const AFTER_ACRONYM = /[a-z] (?!UK|USA?\b)[A-Z]{2,5} $/;
/** Spaced as only a phone number is, which outweighs a word such as "reference" before it. */
const PUNCTUATED = /^\(?\d{3}\)?[ .-]\d{3}[.-]\d{4}$|^0\d{2,4} \d{3,4} ?\d{3,4}$/;
const INSIDE_TOKEN = /(?:[a-z_=]|[a-z][-/.]|\/\/\S*)$/i;
const UNIT = new RegExp(String.raw`^(?:[a-z]{1,2}\d| ?${anyOf(words.units)}\b)`, "i");
/** Parcel, card and account numbers are written in fours, and run longer than any phone number. */
const IN_FOURS = /(?<!\d)\d{4}(?:[ -]\d{4}){3,7}(?:[ -]\d{1,3})?(?!\d)/g;

/** Whether some digits are a phone number, going by the words around them. `isPlain` says that they look like one. */
function judge(text: string, span: Span, isPlain: boolean): Found[] {
  const before = textBefore(text, span);
  const number = text.slice(span.start, span.end);
  const after = text.slice(span.end, span.end + 20);
  const isInternational = /^\(?\+/.test(number);
  if (!isInternational && OTHER_FIGURE.test(number)) return [];
  if (PHONE_CUE.test(before) || CUE_AFTER.test(after)) return [span];
  if (UNIT.test(after) || /^\+\d{1,3}(?:[ .]000)+$/.test(number)) return [];
  if (isInternational) return [span];

  const overlaps = ({ start, end }: Span): boolean => start < before.length + number.length && end > before.length;
  if (spansOf(IN_FOURS, before + number + after).some(overlaps)) return [{ ...span, isDoubtful: true }];
  if (INSIDE_TOKEN.test(before)) return isPlain ? [{ ...span, isDoubtful: true }] : [];
  const isReference = (REFERENCE_CUE.test(before) || AFTER_ACRONYM.test(before)) && !PUNCTUATED.test(number);
  return [{ ...span, isDoubtful: isReference || (!isPlain && text.trim() !== number) }];
}

/** A number in words, such as "oh seven seven double oh…". */
function readSpoken(text: string, span: Span): Found[] {
  const spoken = text.slice(span.start, span.end).toLowerCase();
  const value = spoken
    .replace(/[a-z]+/g, (word) => DIGIT_VALUES.get(word) ?? { o: "0", hundred: "00", plus: "+" }[word] ?? word)
    .replace(/double[ -](\d)|(?:triple|treble)[ -](\d)/g, "$1$1$2$2$2")
    .replace(/[^\d+]/g, "");
  const spelled = spoken.match(/[a-z]{2,}/g)?.length ?? 0;
  const isCounting = "012345678910".includes(value);
  if (value.length < 7 || spelled === 0 || isCounting) return [];
  return [{ ...span, value, isDoubtful: spelled < 2 || (value.length < 9 && spelled < 7) }];
}

export function findPhones(text: string): Found[] {
  const spoken = (HAS_DIGIT_WORD.test(text) ? spansOf(SPOKEN_NUMBER, text) : []).flatMap((s) => readSpoken(text, s));
  if (!/\d(?:\D{0,3}\d){6}/.test(text)) return spoken;
  // A valid international number's length is known, so it ends in the right place: "+65 9123 4567 (9-5)".
  const valid = text.includes("+") ? findPhoneNumbersInText(text) : [];
  const starts = new Set(valid.map(({ startsAt }) => startsAt));
  const shaped = [
    ...spansOf(PLAIN_NUMBER, text).flatMap((span) => judge(text, span, true)),
    ...spansOf(ANY_NUMBER, text).flatMap((span) => judge(text, span, false)),
  ];
  return [
    ...valid.map(({ startsAt, endsAt }) => ({ start: startsAt, end: endsAt })),
    ...shaped.map((found) => (starts.has(found.start) ? { ...found, isDoubtful: true } : found)),
    ...spoken,
  ];
}
