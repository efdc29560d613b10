const SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen";
const UNITS = new Map(`${SMALL} seventeen eighteen nineteen`.split(" ").map((word, value) => [word, value]));
const TENS = new Map(
  "twenty thirty forty fifty sixty seventy eighty ninety".split(" ").map((w, i) => [w, 20 + 10 * i]),
);
const SCALES = new Map(
  Object.entries({ thousand: 1e3, lakh: 1e5, million: 1e6, crore: 1e7, billion: 1e9, trillion: 1e12 }),
);
const SUFFIXES = new Map(Object.entries({ k: 1e3, m: 1e6, mn: 1e6, b: 1e9, bn: 1e9 }));
const NUMERAL = /^((?:0|[1-9]\d{0,2}(?:,\d{3}){1,3}|[1-9]\d{0,11})(?:\.\d{1,6})?)([a-z]{0,2})$/;

export const isYear = (key: string): boolean => /^(?:19|20)\d\d$/.test(key);
export const isCurrency = (key = ""): boolean => /^\p{Sc}$/u.test(key);

export interface Figure {
  /** In plain digits. An unscaled numeral keeps its decimals, because version 3.10 is not 3.1. */
  readonly value: string;
  /** The index after its last word. */
  readonly end: number;
}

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

/**
 * The figure that starts at `at` among lower-case words, however it is spelt. A suffix counts as a scale only where
 * the caller says so, because "5k" may be a race and "3m" a length.
 */
export function readFigure(words: readonly string[], at: number, suffixIsScale: boolean): Figure | undefined {
  const word = words[at] ?? "";
  if (!(/^\d/.test(word) || word === "a" || UNITS.has(word) || TENS.has(word))) return undefined;
  const [, numeral, suffix] = NUMERAL.exec(word) ?? [];
  const [amount, end] = numeral ? [numeral.replaceAll(",", ""), at + 1] : (spelledOut(words, at) ?? []);
  if (amount === undefined || end === undefined) return undefined;
  const scale = suffix ? SUFFIXES.get(suffix) : SCALES.get(words[end] ?? "");
  if (suffix && !(scale && suffixIsScale)) return undefined;
  if (!scale) return { value: String(amount), end };
  return { value: String(Number((Number(amount) * scale).toPrecision(15))), end: suffix ? end : end + 1 };
}
