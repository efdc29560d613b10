import { findPhoneNumbersInText } from "libphonenumber-js/min";
import { anyOf, type Found, matches, spanOf, textBefore } from "./patterns.ts";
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
const INSIDE_TOKEN = /(?:[a-z_=]|[a-z][-/.]|\/\/\S*)$/i;
const UNIT = new RegExp(String.raw`^(?:[a-z]{1,2}\d| ?${anyOf(words.units)}\b)`, "i");
/** Parcel, card and account numbers are written in fours, and run longer than any phone number. */
const IN_FOURS = /(?<!\d)\d{4}(?:[ -]\d{4}){3,7}(?:[ -]\d{1,3})?(?!\d)/g;

function isInLongNumber(before: string, number: string, after: string): boolean {
  return matches(before + number + after, IN_FOURS).some(
    ({ 0: run, index }) => index < before.length + number.length && index + run.length > before.length,
  );
}

function judge(text: string, hit: RegExpExecArray, isPlain: boolean): Found[] {
  const span = spanOf(hit);
  const before = textBefore(text, span.start, 60);
  const after = text.slice(span.end, span.end + 20);
  const isInternational = /^\(?\+/.test(hit[0]);
  if (!isInternational && OTHER_FIGURE.test(hit[0])) return [];
  if (PHONE_CUE.test(before) || CUE_AFTER.test(after)) return [span];
  if (UNIT.test(after) || (isInternational && /^\+\d{1,3}(?:[ .]000)+$/.test(hit[0]))) return [];
  if (isInternational) return [span];
  if (isInLongNumber(before, hit[0], after)) return [{ ...span, isDoubtful: true }];
  const isPunctuated = /^\(?\d{3}\)?[ .-]\d{3}[.-]\d{4}$|^0\d{2,4} \d{3,4} ?\d{3,4}$/.test(hit[0]);
  if (INSIDE_TOKEN.test(before) && !isPlain) return [];
  if (INSIDE_TOKEN.test(before) || ((REFERENCE_CUE.test(before) || AFTER_ACRONYM.test(before)) && !isPunctuated))
    return [{ ...span, isDoubtful: true }];
  return [{ ...span, isDoubtful: !isPlain && text.trim() !== hit[0] }];
}

function readSpoken(hit: RegExpExecArray): Found[] {
  const value = hit[0]
    .toLowerCase()
    .replace(/[a-z]+/g, (word) => DIGIT_VALUES.get(word) ?? { o: "0", hundred: "00", plus: "+" }[word] ?? word)
    .replace(/(double|triple|treble)[ -](\d)/g, (_, times: string, digit: string) =>
      digit.repeat(times === "double" ? 2 : 3),
    )
    .replace(/[^\d+]/g, "");
  const spelled = hit[0].match(/[a-z]{2,}/gi)?.length ?? 0;
  const isCounting = "012345678910".includes(value);
  return value.length >= 7 && spelled > 0 && !isCounting
    ? [{ ...spanOf(hit), value, isDoubtful: spelled < 2 || (value.length < 9 && spelled < 7) }]
    : [];
}

export function findPhones(text: string): Found[] {
  const spoken = HAS_DIGIT_WORD.test(text) ? matches(text, SPOKEN_NUMBER).flatMap(readSpoken) : [];
  if (!/\d(?:\D{0,3}\d){6}/.test(text)) return spoken;
  // A valid international number's length is known, so it ends in the right place: "+65 9123 4567 (9-5)".
  const valid = text.includes("+") ? findPhoneNumbersInText(text) : [];
  const starts = new Set(valid.map(({ startsAt }) => startsAt));
  const shaped = [
    ...matches(text, PLAIN_NUMBER).flatMap((hit) => judge(text, hit, true)),
    ...matches(text, ANY_NUMBER).flatMap((hit) => judge(text, hit, false)),
  ];
  return [
    ...valid.map(({ startsAt, endsAt }) => ({ start: startsAt, end: endsAt })),
    ...shaped.map((found) => (starts.has(found.start) ? { ...found, isDoubtful: true } : found)),
    ...spoken,
  ];
}
