const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
const MONTH =
  "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)";
const NAMED = String.raw`(?:${MONTH}\.?|spring|summer|autumn|fall|winter|q[1-4])`;
const YEAR = String.raw`(?:19[5-9]|20[0-4])\d`;
const NUMBERED = "(?:1[0-2]|0?[1-9])";
const DATE = [
  String.raw`(?:\d{1,2}(?:st|nd|rd|th)? )?${NAMED}(?: \d{1,2},)?[ ,/-]{0,2}${YEAR}`,
  String.raw`${NAMED} ?['’‘]\d\d`,
  String.raw`(?:\d{1,2}[./])?\d{1,2} ?[./] ?${YEAR}`,
  `${NUMBERED}-${YEAR}`,
  String.raw`${YEAR}[./-](?:1[0-2]|0[1-9])(?:[./-][0-3]\d)?(?!\d)`,
  YEAR,
].join("|");
const SHORT_DATE = String.raw`(?:${NAMED}[ -]|${NUMBERED}/)\d\d`;
const NOW = "present(?: day)?|current(?:ly)?|now|today|ongoing|date|heute|aujourd['’]hui|actualidad|presente";
const TO = String.raw`\s?(?:[-‐‑–—−~→]{1,3}|to|until|till|through|thru|bis)\s?`;
const EXPECTED = "(?:expected|anticipated)";
const DATES = new RegExp(
  String.raw`(?<![\p{L}\d£$€/.])(?:${[
    String.raw`(?:from )?(?<start>${DATE}|${SHORT_DATE}|${NAMED}(?=${TO}${NAMED}))(?:${TO}|\t)(?<end>(?:${EXPECTED} )?(?:${DATE})|${SHORT_DATE}|${NOW}|\d\d(?![\d%]))`,
    `(?<years>${YEAR}(?:(?:, | & | and )${YEAR}){1,5})`,
    `(?:since|seit|depuis) (?<since>${DATE})`,
    String.raw`(?<open>${DATE}) ?(?:[-–—](?=$|\t|\))|onwards?)`,
    `(?:graduated:? |class of )?(?<only>(?:${EXPECTED}:? )?(?:${DATE}))`,
  ].join("|")})(?![\p{L}\d])`,
  "giu",
);
const DURATION =
  /\(?\b(?:\d+ (?:years?|yrs?)(?:,? \d+ (?:months?|mos?))?|\d+ (?:months?|mos?)|less than a year)\)?(?=$|\t| [·|])/gi;

export interface Dates {
  /** In the one form that the notes use: "Mar 2019 – present". */
  readonly text: string;
  readonly isRange: boolean;
  readonly startYear: number;
  readonly endYear: number;
  readonly before: string;
  readonly after: string;
}

/** "Mar 2019" for "03/2019", "2019-03-14" or "March '19". A day and a month that could be each other leave the year. */
export function formatDate(date: string): string {
  if (new RegExp(`^(?:${NOW})$`, "i").test(date)) return "present";
  const numbers = date.match(/\d+/g) ?? [];
  const last = numbers.at(-1) ?? "";
  const year = numbers.find(({ length }) => length === 4) ?? (last && `${Number(last) < 50 ? 20 : 19}${last}`);
  const [first, second] = numbers.filter((number) => number !== year).map(Number);
  const named = new RegExp(NAMED, "i").exec(date)?.[0].toLowerCase();
  let month: string | undefined;
  if (named)
    month = MONTHS.find((name) => named.startsWith(name.toLowerCase())) ?? named.replace(/^./, (c) => c.toUpperCase());
  else if (first && numbers.length === 2) month = MONTHS[first - 1];
  else if (first && second && numbers[0] === year) month = MONTHS[first - 1];
  else if (first && second && (first === second || Math.max(first, second) > 12))
    month = MONTHS[Math.min(first, second) - 1];
  return [new RegExp(EXPECTED, "i").test(date) && "expected", month, year].filter(Boolean).join(" ");
}

export const formatRange = (start: string, end: string): string =>
  [...new Set([start, end].filter(Boolean).map(formatDate))].join(" – ");

/** How long a job lasted, which some CVs put beside its dates, goes stale in notes. */
export const withoutDuration = (text: string): string => text.replace(DURATION, "").trim();

/** The first range of dates in a text, or else its last single date. */
export function findDates(text: string): Dates | undefined {
  const matches = [...text.matchAll(DATES)];
  const match = matches.find(({ groups }) => !groups?.only && !groups?.years) ?? matches.at(-1);
  if (!match?.groups) return undefined;
  const { since, open, years, only = years } = match.groups;
  // "2008-11" is a month, unless nothing else gives an end and it can be a later year.
  const [, year, later] = /^(\d{4})[-/](\d\d)$/.exec(only ?? "") ?? [];
  const isYears = Number(later) > Number(year?.slice(2));
  let start = match.groups.start ?? since ?? open ?? (isYears ? year : only) ?? "";
  const end = match.groups.end ?? (isYears ? later : only ? "" : "present") ?? "";
  // "June – August 2019"
  if (!/\d/.test(start)) start += ` ${formatDate(end).slice(-4)}`;
  const yearOf = (date: string): number => Number(formatDate(date).slice(-4)) || Infinity;
  return {
    text: years ?? formatRange(start, end),
    isRange: end !== "",
    startYear: yearOf(start),
    endYear: yearOf(end || start),
    before: text.slice(0, match.index),
    after: text.slice(match.index + match[0].length),
  };
}

const DATE_WORDS = new RegExp(String.raw`${NAMED}|${NOW}|${YEAR}|${NUMBERED}[./]|${TO}|[\s()]`, "gi");

/** Dates, or as much of them as fitted on a line. */
export const isPartOfDates = (text: string): boolean => text.length < 50 && text.replace(DATE_WORDS, "") === "";

export function isOnlyDates(text: string): boolean {
  const dates = findDates(withoutDuration(text));
  return !!dates && !/[\p{L}\d]/u.test(dates.before + dates.after);
}
