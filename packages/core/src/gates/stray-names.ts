import { NAME, type Notes, type Source } from "../prover/index.ts";
import { FUNCTION_WORDS, memoize, stemOf, type Token, wordsOf } from "../text/index.ts";
import type { Claim } from "./gate.ts";

const LONG_NAME = /\p{Lu}[\p{L}\d]{0,40}(?: (?:& )?\p{Lu}[\p{L}\d]{0,40}){1,8}/gu;

const CURRENCY_NAMES = Object.entries({ "£": "GBP", "€": "EUR", "₹": "INR Rs", $: "USD CAD AUD NZD SGD" });

const stemsOf = (text: string): string[] => wordsOf(text).map(stemOf);

/** A passage's words, with the initials of its names, "BS" for "B.S." and "GBP" for "£". */
const vocabularyOf = memoize(({ evidence }: Source) => {
  const text = `${evidence.heading}. ${evidence.text}`;
  const initials = (text.match(LONG_NAME) ?? []).map((name) => name.replace(/\B\p{L}+|\P{L}/gu, ""));
  const undotted = text.match(/(?:\p{L}{1,2}\.){2,6}/gu)?.map((word) => word.replaceAll(".", "")) ?? [];
  const currencies = CURRENCY_NAMES.flatMap(([sign, names]) => (text.includes(sign) ? names : []));
  return new Set(stemsOf([text, ...initials, ...undotted, ...currencies].join(" ")));
});

/** Neighbouring words of names anywhere in the notes, so that a firm's short name vouches for its full one. */
const namePairsOf = memoize(({ evidence }: Notes) => {
  const names = evidence.flatMap(({ heading, text }) => `${heading}. ${text}`.match(LONG_NAME) ?? []);
  return new Set(names.map(wordsOf).flatMap((words) => words.slice(1).map((word, at) => `${words[at]} ${word}`)));
});

function isName(tokens: readonly Token[], at: number): boolean {
  const token = tokens[at];
  if (token?.kind !== "word" || token.key === NAME || !/^\p{L}/u.test(token.text) || !/\p{Lu}/u.test(token.text))
    return false;
  const opensSentence = at === 0 || /^[.:!?"']$/.test(tokens[at - 1]?.key ?? "");
  return /\p{Lu}{2}/u.test(token.text) || (!opensSentence && !FUNCTION_WORDS.has(token.key));
}

const contextOf = (tokens: readonly Token[], at: number): string =>
  `${stemOf(tokens[at - 2]?.key ?? "")} ${tokens[at - 1]?.key}`;

/** For each two words of a passage, the name that follows them. */
const namesByContext = memoize(({ sentences }: Source) => {
  const names = sentences.flatMap(({ tokens }) =>
    tokens.flatMap(({ key }, at) => (at > 1 && isName(tokens, at) ? [[contextOf(tokens, at), key] as const] : [])),
  );
  return new Map(names);
});

/** A name in lower case gives itself away by standing where the passage has another, or by ending a list of names. */
function actsAsName(tokens: readonly Token[], at: number, cited: readonly Source[]): boolean {
  const token = tokens[at];
  if (token?.kind !== "word" || token.key === NAME || FUNCTION_WORDS.has(token.key)) return false;
  const replaced = cited.map((source) => namesByContext(source).get(contextOf(tokens, at))).find(Boolean);
  if (replaced) return !tokens.some(({ key }) => key === replaced);
  const endsList = /^(?:and|or)$/.test(tokens[at - 1]?.key ?? "") && /^[,.;]$/.test(tokens[at + 1]?.key ?? ".");
  return endsList && isName(tokens, at - 2) && !/(?:s|ed|ing|ly)$/.test(token.key);
}

/** The names in a drafted sentence that its passages lack. */
export function findStrayNames({ tokens, cited }: Claim, notes: Notes): string[] {
  const ownersWords = notes.persona.names.flat();
  const isCited = (at: number): boolean =>
    stemsOf(tokens[at]?.key ?? "").every((stem) => cited.some((source) => vocabularyOf(source).has(stem)));
  const pairAt = (at: number): string => wordsOf(`${tokens[at]?.key} ${tokens[at + 1]?.key}`).join(" ");
  const isVouchedFor = (at: number, step: number): boolean =>
    tokens[at + step]?.capitalised === true &&
    namePairsOf(notes).has(pairAt(Math.min(at, at + step))) &&
    (isCited(at + step) || isVouchedFor(at + step, step));
  return tokens
    .filter(
      ({ key }, at) =>
        (isName(tokens, at) || actsAsName(tokens, at, cited)) &&
        !ownersWords.includes(key) &&
        !isCited(at) &&
        !isVouchedFor(at, -1) &&
        !isVouchedFor(at, 1),
    )
    .map(({ text }) => text);
}
