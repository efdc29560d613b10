import { keysOf, type Token } from "./tokens.ts";

const SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen";
const UNITS = new Map(`${SMALL} seventeen eighteen nineteen`.split(" ").map((word, value) => [word, value]));
const TENS = new Map(
  "twenty thirty forty fifty sixty seventy eighty ninety".split(" ").map((w, i) => [w, 20 + 10 * i]),
);
const SCALES = new Map(
  Object.entries({ thousand: 1e3, grand: 1e3, lakh: 1e5, million: 1e6, crore: 1e7, billion: 1e9, trillion: 1e12 }),
);
const SUFFIXES = new Map(Object.entries({ k: 1e3, m: 1e6, mn: 1e6, b: 1e9, bn: 1e9 }));

export const isYear = (key: string): boolean => /^(?:19|20)\d\d$/.test(key);

function belowHundred(words: readonly string[], at: number): [value: number, end: number] | undefined {
  const [word = "", next = "", third = ""] = words.slice(at, at + 3);
  const tens = TENS.get(word);
  if (tens === undefined) return UNITS.has(word) ? [UNITS.get(word) ?? 0, at + 1] : undefined;
  // "Twenty five-day courses" are not twenty-five of anything.
  const unit = UNITS.get(next === "-" ? third : third === "-" ? "" : next) ?? 0;
  return unit > 0 && unit < 10 ? [tens + unit, at + (next === "-" ? 3 : 2)] : [tens, at + 1];
}

function spelledOut(words: readonly string[], at: number): [value: number, end: number] | undefined {
  const article = words[at] === "a" && (words[at + 1] === "hundred" || SCALES.has(words[at + 1] ?? ""));
  const first = article ? ([1, at + 1] as [number, number]) : belowHundred(words, at);
  if (!first || words[first[1]] !== "hundred") return first;
  const rest = belowHundred(words, first[1] + (words[first[1] + 1] === "and" ? 2 : 1));
  return rest && words[rest[1]] !== "hundred" ? [first[0] * 100 + rest[0], rest[1]] : [first[0] * 100, first[1] + 1];
}

/** A number in a text, however it is spelt: "1,200", "twenty-five", "£4.2m", "480 000", "20mg". */
export interface Figure {
  readonly value: number;
  /** In plain digits. An unscaled numeral keeps its decimals, because version 3.10 is not 3.1. */
  readonly digits: string;
  /** Its first token and the one after its last, with its currency. */
  readonly from: number;
  readonly to: number;
  /** The symbol or lower-case code beside it, with "$" for "dollars". */
  readonly currency: string | undefined;
  /** The key of what is fixed to it or follows it: "mg", "%", "years". */
  readonly unit: string | undefined;
}

const CODES = "usd|eur|gbp|cad|aud|nzd|sgd|hkd|chf|inr|zar|aed|sek|nok|dkk|pln|brl|mxn|jpy|ngn|kes|rs|rm|kr";
const CODE = new RegExp(`^(?:${CODES})$`);
const WRITTEN = new RegExp(String.raw`^(${CODES}|r(?=\d{3}|\d+[.k]))?(\d+(?:\.\d+)?)([a-z]*)$`);
const CURRENCY_NAMES = new Map(
  Object.entries({
    dollar: "$",
    buck: "$",
    pound: "£",
    quid: "£",
    euro: "€",
    rupee: "₹",
    yen: "¥",
    rand: "r",
    franc: "chf",
  }),
);

const currencyOf = (key = ""): string | undefined => (/^\p{Sc}$/u.test(key) || CODE.test(key) ? key : undefined);

/** Joins "480 000" into one numeral. Only a group that starts with 0 proves it: "12 300-bed hospitals" is two. */
function numeralAt(keys: readonly string[], at: number, first: string): [digits: string, end: number] {
  let end = at + 1;
  while (/^\d{1,3}$/.test(first) && end < at + 4 && /^\d{3}$/.test(keys[end] ?? "")) end += 1;
  const groups = keys.slice(at + 1, end);
  return groups.some((group) => group.startsWith("0")) ? [first + groups.join(""), end] : [first, at + 1];
}

function figureAt(tokens: readonly Token[], keys: readonly string[], at: number): Figure | undefined {
  const [, code, numeral, suffix = ""] = WRITTEN.exec(keys[at] ?? "") ?? [];
  // A capital in mid-sentence marks a name, as in "Formula One".
  if (!numeral && tokens[at]?.capitalised && tokens[at - 1]?.kind === "word") return undefined;
  const [amount, end] = numeral ? numeralAt(keys, at, numeral) : (spelledOut(keys, at) ?? []);
  if (amount === undefined || end === undefined) return undefined;
  const before = currencyOf(keys[at - 1]);
  // "3m" is a length, but "£3m", "3M" and "3m users" are millions.
  const isLength = /\dm$/.test(tokens[at]?.text ?? "") && !before && !code && !/..s$/.test(keys[end] ?? "");
  const scale = suffix ? (isLength ? undefined : SUFFIXES.get(suffix)) : SCALES.get(keys[end] ?? "");
  const scaledEnd = scale && !suffix ? end + 1 : end;
  const after = before
    ? undefined
    : (CURRENCY_NAMES.get(keys[scaledEnd]?.replace(/s$/, "") ?? "") ?? currencyOf(keys[scaledEnd]));
  const to = after ? scaledEnd + 1 : scaledEnd;
  const next = tokens[keys[to] === "-" || keys[to] === "+" ? to + 1 : to];
  const isPercent = next?.key === "%" || next?.key === "percent" || (next?.key === "per" && keys[to + 1] === "cent");
  const value = Number((Number(amount) * (scale ?? 1)).toPrecision(15));
  return {
    value,
    digits: String(scale ? value : amount),
    from: before ? at - 1 : at,
    to,
    currency: code ?? before ?? after,
    unit: suffix && !scale ? suffix : isPercent ? "%" : next?.kind === "word" ? next.key : undefined,
  };
}

/** The figures among a text's tokens, in order. */
export function figuresIn(tokens: readonly Token[]): Figure[] {
  const keys = keysOf(tokens);
  const figures: Figure[] = [];
  for (let at = 0; at < tokens.length; ) {
    const figure = figureAt(tokens, keys, at);
    if (figure) figures.push(figure);
    at = figure?.to ?? at + 1;
  }
  return figures;
}
