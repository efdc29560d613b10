import type { Evidence } from "../notes/index.ts";
import { FUNCTION_WORDS, MONTHS, memoize, type Token, wordTokensOf } from "../text/index.ts";
import type { Submission } from "./gate.ts";
import { tokensOfEvidence, wholeText } from "./read-evidence.ts";

const LONG_NAME = /\p{Lu}[\p{L}\d]{0,40}(?: (?:& |of |and )?\p{Lu}[\p{L}\d]{0,40}){1,8}/gu;
const CURRENCY_CODES = Object.entries({ "£": "gbp", "€": "eur", "₹": "inr rs", $: "usd cad aud nzd sgd" });

/** "Sept" and "September" are one name. */
const nameKey = ({ key, stem }: Token): string => (MONTHS.has(key) ? key.slice(0, 3) : stem);
const longNamesOf = (passage: Evidence): string[] => wholeText(passage).match(LONG_NAME) ?? [];

/** A passage's words, with the initials of its names and "GBP" for "£". */
const vocabularyOf = memoize((passage: Evidence) => {
  const initials = longNamesOf(passage).map((name) => name.replace(/\B\p{L}+|\P{Lu}/gu, ""));
  const codes = CURRENCY_CODES.flatMap(([sign, names]) => (passage.text.includes(sign) ? names : []));
  return new Set([...tokensOfEvidence(passage), ...wordTokensOf([...initials, ...codes].join(" "))].map(nameKey));
});

/** Neighbouring words of names anywhere in the notes, so that a firm's short name vouches for its full one. */
const namePairsOf = memoize((evidence: readonly Evidence[]) => {
  const names = evidence.flatMap(longNamesOf).map(wordTokensOf);
  return new Set(names.flatMap((words) => words.slice(1).map(({ key }, at) => `${words[at]?.key} ${key}`)));
});

function isName(token: Token, before: Token | undefined): boolean {
  if (token.kind !== "word") return false;
  const opensSentence = !before || /^[.:!?"']$/.test(before.key);
  return /.\p{Lu}/u.test(token.text) || (token.capitalised && !opensSentence && !FUNCTION_WORDS.has(token.key));
}

/** The names in a drafted sentence that `cited` lacks. */
export function findStrayNames(
  tokens: readonly Token[],
  cited: readonly Evidence[],
  { evidence, owner }: Submission,
): string[] {
  const known = [new Set(wordTokensOf(owner?.name ?? "").map(nameKey)), ...cited.map(vocabularyOf)];
  const isCited = (token: Token): boolean => known.some((words) => words.has(nameKey(token)));
  const isVouchedFor = (at: number, step: number): boolean => {
    const [neighbour, first] = [tokens[at + step], Math.min(at, at + step)];
    if (!neighbour?.capitalised || !namePairsOf(evidence).has(`${tokens[first]?.key} ${tokens[first + 1]?.key}`)) {
      return false;
    }
    return isCited(neighbour) || isVouchedFor(at + step, step);
  };
  return tokens
    .filter((token, at) => isName(token, tokens[at - 1]) && !isCited(token))
    .filter((token) => ![-1, 1].some((step) => isVouchedFor(tokens.indexOf(token), step)))
    .map(({ text }) => text);
}
