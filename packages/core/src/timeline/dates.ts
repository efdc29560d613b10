import { capitalize, MONTHS } from "../text/index.ts";

export interface Moment {
  readonly year: number;
  /** From 1 to 12, where the notes give it. */
  readonly month?: number;
}

/** Either end is absent where the notes do not give it. */
export interface Period {
  readonly start?: Moment;
  readonly end?: Moment | "present";
}

const MONTH = String.raw`\b(?:${MONTHS.map((name) => `${name.slice(0, 3)}(?:${name.slice(3)})?`).join("|")}|sept)\b\.?`;
const SEASON = String.raw`\b(?:spring|summer|autumn|fall|winter|early|mid|late)(?: of)?[ -]`;
const YEAR = String.raw`(?<![\d$£€])(?:19|20)\d\d(?!\w)`;
const DATE = String.raw`(?:${MONTH},? (?:of )?|${SEASON}|\b\d\d?[/.])?${YEAR}(?:[-./](?:0[1-9]|1[0-2])\b)?|${MONTH} ['’]\d\d\b`;
const NOW = String.raw`(?:the )?(?:present|now|current(?:ly)?|date|today|ongoing)\b`;
const TO = " ?(?:[-–—→]+|to|until|till|through|thru) ?";
const RANGE = new RegExp(
  String.raw`(?:\b(?:from|between) )?(${DATE}|${MONTH})(?:${TO}|(?<=between .{4,16}) and )(${DATE}|\d\d\b|${NOW})`,
  "i",
);
const ONGOING = new RegExp(String.raw`\bsince (${DATE})|(?:\bfrom )?(${DATE})(?: onwards?| ?[-–—] ?(?=\)|$))`, "i");
const ENDED = new RegExp(String.raw`\b(?:until|till|left(?: [^.,]{0,30}?)? in) (${DATE})`, "i");
const SINGLE = new RegExp(String.raw`(?:\b(?:in|from) )?(${DATE})`, "i");

function readMoment(text: string): Moment {
  const [, before, digits = "", after] = /(?:(\d\d?)[/.])?(\d{4}|\d\d)(?:[-./](\d\d))?$/.exec(text) ?? [];
  const named = MONTHS.findIndex((name) => text.toLowerCase().startsWith(name.slice(0, 3))) + 1;
  const month = named || Number(before ?? after);
  const year = digits.length === 2 ? Number(digits) + (digits < "60" ? 2000 : 1900) : Number(digits);
  return month >= 1 && month <= 12 ? { year, month } : { year };
}

/** The dates in a text, and the text without them. A lone date is taken for the start. */
export function readPeriod(text: string): Period & { readonly rest: string } {
  const [range, from = "", to = ""] = RANGE.exec(text) ?? [];
  if (range) {
    const end = /\d/.test(to) ? readMoment(to) : "present";
    // In "Jun–Aug 2018" one year serves both months.
    const start = readMoment(/\d/.test(from) || end === "present" ? from : `${from} ${end.year}`);
    if (start.year && (end === "present" || end.year >= start.year))
      return { start, end, rest: text.replace(range, "") };
  }
  const [ongoing, since, onwards] = ONGOING.exec(text) ?? [];
  if (ongoing) return { start: readMoment(since ?? onwards ?? ""), end: "present", rest: text.replace(ongoing, "") };
  const [ended = "", until] = ENDED.exec(text) ?? [];
  const [single = "", start] = SINGLE.exec(text.replace(ended, "")) ?? [];
  const rest = text.replace(ended, "").replace(single, "");
  return { ...(start && { start: readMoment(start) }), ...(until && { end: readMoment(until) }), rest };
}

function formatMoment({ year, month }: Moment): string {
  return month ? capitalize(`${MONTHS[month - 1]} ${year}`) : String(year);
}

/** "March 2019 to June 2021", "since 2019", or "" with no dates. */
export function formatPeriod({ start, end }: Period): string {
  const [from, to] = [start, end].map((moment) => (typeof moment === "object" ? formatMoment(moment) : ""));
  if (!from) return to ? `until ${to}` : "";
  if (!to) return `${end ? "since" : "from"} ${from}`;
  return from === to ? from : `${from} to ${to}`;
}

/** Months since the year 0. A bare year counts from its middle. */
export const monthNumber = ({ year, month = 6.5 }: Moment): number => year * 12 + month;

export interface Length {
  readonly months: number;
  /** Whether every date gave its month. */
  readonly exact: boolean;
}

/** The time that the periods cover, with overlaps counted once and gaps left out. Undefined if any lacks a date. */
export function lengthOf(periods: readonly Period[], today: string): Length | undefined {
  const now = readMoment(today.slice(0, 7));
  const spans = periods.flatMap(({ start, end }) =>
    start && end ? { start, end: end === "present" ? now : end } : [],
  );
  if (spans.length === 0 || spans.length < periods.length) return undefined;
  let months = 0;
  let reached = 0;
  for (const { start, end } of spans.sort((a, b) => monthNumber(a.start) - monthNumber(b.start))) {
    // As on a CV, the last month counts whole.
    const stop = monthNumber(end) + (end.month && start.month ? 1 : 0);
    months += Math.max(0, stop - Math.max(reached, monthNumber(start)));
    reached = Math.max(reached, stop);
  }
  const exact = spans.every(({ start, end }) => start.month && end.month);
  return months >= (exact ? 1 : 12) ? { months, exact } : undefined;
}

const count = (amount: number, unit: string): string[] =>
  amount > 0 ? [`${amount} ${unit}${amount === 1 ? "" : "s"}`] : [];

/** "4 years and 2 months", or "about 4 years" from dates without months. */
export function formatLength({ months, exact }: Length): string {
  if (!exact) return `about ${count(Math.round(months / 12), "year")}`;
  return [...count(Math.floor(months / 12), "year"), ...count(months % 12, "month")].join(" and ");
}
