import { readVisitorWords } from "../question/index.ts";
import type { Owner } from "../site/index.ts";
import {
  americanize,
  entriesOf,
  type Figure,
  figuresIn,
  isOrdinary,
  keysOf,
  memoizeWords,
  type PhraseLists,
  type PhraseMatcher,
  phraseMatcher,
  type Token,
  tokensOf,
} from "../text/index.ts";
import frames from "./frames.json";
import sameWords from "./same-words.json";
import topics from "./topics.json";

export interface Clause {
  readonly text: string;
  /** Between a `{start}` and a `{stop}`, with the owner's name as "she" or "her" and each sum of money as one `{sum}`. */
  readonly words: readonly Token[];
}

const SAME = new Map(
  Object.entries(sameWords).flatMap(([word, others]) => [word, ...entriesOf([others])].map((one) => [one, word])),
);

/** Evens out plurals and spellings. Stems would go too far: "polite" is not "politics", nor "based" "base". */
const plainForm = memoizeWords((key) => {
  const word = SAME.get(key) ?? key.replace(/(?<=...)ies$/, "y").replace(/(?<=..[^s])s$|(?<=(\p{L}))\1{2,}/u, "");
  // People often get a double letter wrong.
  return word.length < 6
    ? word
    : americanize(word)
        .replace(/nce$/, "nse")
        .replace(/(\p{L})\1/gu, "$1");
});

export const formOf = ({ key }: Token): string => plainForm(key);

/** A matcher for the words of a clause. Its phrases may use the shared slots as well as their own. */
export const clauseMatcher = <Label extends string>(
  lists: PhraseLists<Label>,
  slots?: PhraseLists,
): PhraseMatcher<Label> => phraseMatcher(lists, { by: formOf, slots: { ...frames.slots, ...slots } });

/** The token that a slot of one mark stands for. A clause keeps none of its own marks, so a visitor cannot type it. */
export const markOf = (slot: "start" | "stop" | "sum" | "term"): Token =>
  tokensOf(frames.slots[slot].join(""))[0] as Token;

const BEFORE_SUBJECT = /^(?:is|do|have|would|can|should|may|might|if|that|whether|what|and|‹)$/;

/** The owner as the subject or not, going by the word before: "does Sam" is "does she", and "pay Sam" is "pay her". */
export function asOwner(word: Token, before: Token | undefined, isPossessive: boolean): Token {
  return { ...word, key: !isPossessive && (!before || BEFORE_SUBJECT.test(formOf(before))) ? "she" : "her" };
}

function isSum({ value, currency, unit = "", to }: Figure, tokens: readonly Token[]): boolean {
  if (value >= 1e6 && !/lakh/.test(tokens[to - 1]?.key ?? "")) return false;
  const next = keysOf(tokens.slice(to, to + 2)).join(" ");
  if (currency || /^(?:lpa|ph|pd)$/.test(unit)) return true;
  // "50k users" counts users.
  if (value >= 10_000) return !/[^siu]s$|^(?:skus|people|staff)$/.test(unit);
  return value >= 10 && /^(?:an?|per|\/) (?:hour|hr|day)$/.test(next);
}

/** A typo is mended only to a word of these lists, so that other languages stay as typed. */
const LISTED = new Set(JSON.stringify(topics).match(/[a-z]{4,}/g));
const PRONOUN = /^(?:she|her|your?)$|sel(?:f|ve)$/;

export function readClause(text: string, owner: Owner): Clause {
  const tokens = tokensOf(text);
  const sums = new Map(figuresIn(tokens).flatMap((sum) => (isSum(sum, tokens) ? [[sum.from, sum.to]] : [])));
  // The reader makes "she" of the owner's name, and drops the rest of that name.
  const read = new Map(readVisitorWords(text, owner, LISTED).map((word) => [word.start, word.text]));
  const words = [markOf("start")];
  for (let at = 0; at < tokens.length; at = sums.get(at) ?? at + 1) {
    const token = tokens[at] as Token;
    const meant = token.kind === "mark" ? undefined : read.get(token.start);
    const isPossessive = tokens.slice(at + 1, at + 3).some(({ key }) => key === "'s");
    if (sums.has(at)) words.push(markOf("sum"));
    else if (meant === "she" && !PRONOUN.test(formOf(token))) words.push(asOwner(token, words.at(-1), isPossessive));
    else if (meant) words.push(LISTED.has(meant) && !isOrdinary(token.key) ? { ...token, key: meant } : token);
  }
  return { text, words: [...words, markOf("stop")] };
}
