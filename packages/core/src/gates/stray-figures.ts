import type { Evidence } from "../notes/index.ts";
import { type Figure, figuresIn, hasNegation, isYear, keysOf, MONTHS, memoize, type Token } from "../text/index.ts";
import { tokensOfEvidence } from "./read-evidence.ts";

const MEASURES = ["month", "currency", "unit", "rate"] as const;

/** A figure and what it is measured in, as far as the words next to it say. */
interface Quantity extends Readonly<Record<(typeof MEASURES)[number], string | undefined>> {
  readonly digits: string;
  readonly bound: string | undefined;
  /** The word after it, such as what it counts. */
  readonly next: string | undefined;
}

const TIME = "millisecond|second|minute|hour|day|week|month|quarter|year";
/** A unit that is not listed is simply not compared. */
const UNIT = new RegExp(`^(%|${TIME}|(?:kilo|centi|milli)?(?:met|gram|lit)|mile|yard|acre|hectare)(?:re|er)?s?$`);
const RATE = new RegExp(`^(?:(?!(?:and|to|for|in) )[a-z%]+ )*?(?:an?|per|each|every|/) (${TIME})\\b`);
const CURRENCY_SIGNS: Readonly<Record<string, string>> = { gbp: "£", eur: "€", inr: "₹", rs: "₹", usd: "$", zar: "r" };

/** The draft's bound / the notes' bound. Rounding "up to 30" to "about 30" is paraphrase, and is not among them. */
const CLASHING_BOUNDS = new Set([
  "at least/at most",
  "at least/about",
  "over/at most",
  "at most/at least",
  "at most/over",
]);

/** Words that give a figure without spelling it. */
const IMPLIED: Readonly<Record<string, string>> = {
  2: "both twice pair couple second double doubled",
  3: "third triple tripled",
  4: "fourth quarter",
  12: "dozen",
  50: "half halved",
  "7 day": "week",
  "14 day": "fortnight",
  "3 month": "quarter",
  "12 month": "year",
  "10 year": "decade",
};

function boundOf(before: readonly Token[]): string | undefined {
  // "No more than" turns a bound round.
  if (hasNegation(before) || before.some(({ key }) => key === "no")) return undefined;
  const words = keysOf(before).join(" ");
  if (/\b(?:up to|at most|less than|fewer than|under|nearly|almost)$/.test(words)) return "at most";
  if (/\b(?:about|around|roughly|approximately)$/.test(words)) return "about";
  // Kept apart from "at least", because "over 30 days" may be a span.
  if (/\bover$/.test(words)) return "over";
  return /\b(?:at least|more than)$/.test(words) ? "at least" : undefined;
}

function quantityOf({ digits, from, to, currency, unit }: Figure, tokens: readonly Token[]): Quantity {
  const before = tokens.slice(Math.max(0, from - 6), from);
  const month = before.at(-1)?.key ?? "";
  return {
    digits,
    next: unit,
    bound: boundOf(before),
    month: isYear(digits) && MONTHS.includes(month) ? month.slice(0, 3) : undefined,
    currency: CURRENCY_SIGNS[currency ?? ""] ?? currency,
    unit: UNIT.exec(unit ?? "")?.[1],
    rate: RATE.exec(keysOf(tokens.slice(to, to + 5)).join(" "))?.[1],
  };
}

const quantitiesIn = (tokens: readonly Token[]): Quantity[] =>
  figuresIn(tokens).map((each) => quantityOf(each, tokens));

function describe({ digits, bound, month, currency = "", unit, next, rate }: Quantity): string {
  return [bound, month, `${currency}${digits}`, unit && next, rate && `per ${rate}`].filter(Boolean).join(" ");
}

const figuresOf = memoize((passage: Evidence) => {
  const tokens = tokensOfEvidence(passage);
  const keys = keysOf(tokens);
  // Figures also hide in "Q3", "2:1", "Level Two" and "2019-20".
  const hidden = tokens.flatMap((token, at) => [
    token.key,
    ...(token.key.match(/\d+(?:\.\d+)?/g) ?? []),
    ...(token.capitalised ? figuresIn([token]).map(({ digits }) => digits) : []),
    /^\d\d$/.test(token.key) && /^[-/]$/.test(keys[at - 1] ?? "") ? `${keys[at - 2]?.slice(0, 2)}${token.key}` : "",
  ]);
  return { quantities: quantitiesIn(tokens), words: new Set(hidden) };
});

function agree(drafted: Quantity, written: Quantity): boolean {
  const differs = MEASURES.some((key) => drafted[key] && written[key] && drafted[key] !== written[key]);
  return !differs && !CLASHING_BOUNDS.has(`${drafted.bound}/${written.bound}`);
}

/** The figures and dates of a drafted sentence that its passages lack, or give in another unit. */
export function findStrayFigures(tokens: readonly Token[], cited: readonly Evidence[]): string[] {
  const passages = cited.map(figuresOf);
  const written = passages.flatMap(({ quantities }) => quantities);
  const mentions = (word: string): boolean => passages.some(({ words }) => words.has(word));
  const isStray = (drafted: Quantity): boolean => {
    const { digits, unit, next } = drafted;
    // "One" is as often a pronoun, or stands for "a", so it counts only against a plural: "five months".
    if (digits === "1") return unit !== undefined && mentions(`${unit}s`) && !mentions(unit);
    const same = written.filter((quantity) => quantity.digits === digits);
    // Beside "five weeks", the 5 of "version 5" does not vouch for "five days".
    const measured = unit ? same.filter((quantity) => quantity.unit) : [];
    if (same.length > 0) return !(measured.length > 0 ? measured : same).some((each) => agree(drafted, each));
    const implied = IMPLIED[`${digits} ${unit}`] ?? IMPLIED[digits];
    if (mentions(digits) || implied?.split(" ").some(mentions)) return false;
    // A draft may count what the notes list ("two systems"), so a small count is wrong only against a rival one.
    const isSmallCount = /^[2-6]$/.test(digits) && MEASURES.every((measure) => !drafted[measure]);
    return !isSmallCount || written.some((quantity) => quantity.next === next);
  };
  return quantitiesIn(tokens).filter(isStray).map(describe);
}
