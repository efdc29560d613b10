import type { Source } from "../prover/index.ts";
import {
  FUNCTION_WORDS,
  isCurrency,
  keysOf,
  MONTHS,
  memoize,
  readFigure,
  type Token,
  tokenize,
} from "../text/index.ts";
import type { Claim } from "./gate.ts";

const MEASURES = ["bound", "month", "currency", "span", "unit", "rate"] as const;

/** A figure and what it is measured in, as far as the words next to it say. */
type Quantity = {
  readonly value: string;
  readonly neighbours: readonly string[];
  readonly hedge: string | undefined;
} & Readonly<Record<(typeof MEASURES)[number], string | undefined>>;

const TIME = /^(millisecond|second|minute|hour|day|night|week|fortnight|month|quarter|year)s?$/;
/** Units of length, area, weight and volume. Each spelling that is not listed is simply not checked. */
const UNIT = /^((?:kilo|centi|milli)?(?:met(?:re|er)|gram|lit(?:re|er))|mile|yard|acre|hectare|ounce|gallon)s?$/;
/** Words that give a figure without spelling it. */
const IMPLIED: Readonly<Record<string, readonly string[]>> = {
  2: ["both", "twice", "pair", "couple", "second", "double", "doubled", "fortnight"],
  3: ["third", "triple", "tripled"],
  4: ["fourth", "quarter"],
  12: ["dozen"],
  50: ["half", "halved"],
};

const IMPLIED_SPANS: Readonly<Record<string, string>> = {
  "7 day": "week",
  "14 day": "fortnight",
  "3 month": "quarter",
  "12 month": "year",
  "10 year": "decade",
};

const timeUnit = (key = ""): string | undefined => TIME.exec(key)?.[1]?.replace(/^night$/, "day");

function boundOf(before: readonly string[]): string | undefined {
  const words = before.filter((key) => !isCurrency(key)).join(" ");
  // "No more than" turns a bound round.
  if (/\b(?:no|not|none|never)\b/.test(words)) return undefined;
  if (/\b(?:up to|at most|less than|fewer than|under|nearly|almost)$/.test(words)) return "at most";
  return /\b(?:at least|more than|over)$/.test(words) ? "at least" : undefined;
}

function rateOf(after: readonly string[]): string | undefined {
  const [, unit] = /^(?:(?!(?:and|to|for|in) )[a-z%]+ )*?(?:an?|per|each|every) (\w+)/.exec(after.join(" ")) ?? [];
  return timeUnit(unit);
}

/** Amounts that are not one token: "R1.3 million", "EUR40 000" and "480 000". */
function joinAmounts(tokens: readonly Token[]): Token[] {
  const joined: Token[] = [];
  for (let at = 0, token = tokens[0]; token; token = tokens[at]) {
    const lead = /^(?:\p{Lu}{1,3}|Rs|kr)?(\d[\d.,]*)$/u.exec(token.text)?.[1];
    let end = at + 1;
    while (lead && lead.length <= 3 && end < at + 4 && /^\d{3}$/.test(tokens[end]?.text ?? "")) end += 1;
    const groups = tokens.slice(at + 1, end).map(({ text }) => text);
    // "12 300-bed hospitals" are two figures, so a group must show by its zeros that it cannot stand alone.
    const isGrouped = groups.some((group) => group.startsWith("0"));
    const words = isGrouped ? [`${lead}${groups.join("")}`] : [lead ?? "", tokens[at + 1]?.key ?? ""];
    const amount = lead && (isGrouped || token.kind === "word") ? readFigure(words, 0, false) : undefined;
    const isAmount = amount && (isGrouped || amount.end > 1);
    joined.push(isAmount ? { ...token, kind: "figure", key: amount.value } : token);
    at = !isAmount ? at + 1 : isGrouped ? end : at + 2;
  }
  return joined;
}

function quantitiesIn(words: readonly Token[]): Quantity[] {
  if (!words.some(({ key }) => /\d/.test(key))) return [];
  const tokens = words.some(({ text }) => /^0\d\d$|^\p{L}+\d/u.test(text)) ? joinAmounts(words) : words;
  const keys = keysOf(tokens);
  return tokens.flatMap(({ kind, key }, at) => {
    const value = kind === "figure" ? key : /^\d/.test(key) && readFigure(keys, at, true)?.value;
    if (!value) return [];
    const before = keys[at - 1] ?? "";
    const after = keys.slice(at + 1, at + 6).filter((word) => word !== "-");
    return {
      value,
      neighbours: [`${before}<`, ...after.slice(0, 2).filter((word, i) => i === 0 || !FUNCTION_WORDS.has(word))],
      bound: boundOf(keys.slice(Math.max(0, at - 8), at)),
      hedge: keys[at - (isCurrency(before) ? 2 : 1)],
      month:
        MONTHS.has(before) && value.length === 4
          ? tokens[at - 1]?.text.replace(/^./, (c) => c.toUpperCase())
          : undefined,
      currency: isCurrency(before) ? before : undefined,
      span: timeUnit(after[0]),
      unit: UNIT.exec(after[0] ?? "")?.[1]?.replace(/ter$/, "tre"),
      rate: rateOf(after),
    };
  });
}

function describe({ value, bound, month, currency = "", span, unit = span, rate }: Quantity): string {
  const units = unit && (value === "1" ? unit : `${unit}s`);
  return [bound, month, `${currency}${value}`, units, rate && `per ${rate}`].filter(Boolean).join(" ");
}

const figuresOf = memoize(({ evidence, sentences }: Source) => {
  const parts = [tokenize(evidence.heading), ...sentences.map(({ tokens }) => tokens)];
  // Figures also hide in "Q3", "20mg", "2:1", "Level Two" and "2019-20".
  const words = parts.flatMap(keysOf);
  const hidden = words.flatMap((key, at) => [
    key,
    ...(key.match(/\d+(?:\.\d+)?/g) ?? []),
    readFigure(words, at, true)?.value ?? "",
    /^\d\d$/.test(key) && words[at - 1] === "-" ? `${words[at - 2]?.slice(0, 2)}${key}` : "",
  ]);
  const quantities = parts.flatMap(quantitiesIn);
  const neighbours = new Set(quantities.flatMap((quantity) => quantity.neighbours));
  const distinct = new Map(quantities.map((quantity) => [describe(quantity), quantity]));
  return { quantities: [...distinct.values()], hidden: new Set(hidden), neighbours };
});

function agree(drafted: Quantity, written: Quantity): boolean {
  // "About 30" is no "more than 30". "Over" may be a span, as in "over 30 days".
  const isRough = /^(?:about|around|roughly|approximately)$/.test(written.hedge ?? "");
  if (isRough && drafted.bound === "at least" && drafted.hedge !== "over") return false;
  return MEASURES.every((measure) => !drafted[measure] || !written[measure] || drafted[measure] === written[measure]);
}

/** The figures and dates of a drafted sentence that its passages lack, or give in another unit. */
export function findStrayFigures({ tokens, cited }: Claim): string[] {
  const isStray = (quantity: Quantity): boolean => {
    const { value, span } = quantity;
    const passages = cited.map(figuresOf);
    const mentions = (word: string): boolean => passages.some(({ hidden }) => hidden.has(word));
    // "One" is as often a pronoun, or stands for "a", so it counts only against a plural: "five months".
    if (value === "1") return span !== undefined && mentions(`${span}s`) && !mentions(span);
    const same = passages.flatMap(({ quantities }) => quantities.filter((written) => written.value === value));
    // Beside "five weeks", the 5 of "PlayStation 5" does not vouch for "five days".
    const timed = span ? same.filter((written) => written.span) : [];
    if (same.length > 0) return !(timed.length > 0 ? timed : same).some((written) => agree(quantity, written));
    if ([value, IMPLIED[value] ?? [], IMPLIED_SPANS[`${value} ${span}`] ?? []].flat().some(mentions)) return false;
    // A paraphrase may count what the notes list ("two systems"), so a small count is wrong only against a rival one.
    const isSmallCount = /^[2-4]$/.test(value) && MEASURES.every((measure) => !quantity[measure]);
    return !isSmallCount || passages.some(({ neighbours }) => quantity.neighbours.some((word) => neighbours.has(word)));
  };
  return quantitiesIn(tokens).filter(isStray).map(describe);
}
