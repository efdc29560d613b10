import type { Evidence } from "../notes/index.ts";
import { FUNCTION_WORDS, MONTHS, memoize, type Token, wordTokensOf } from "../text/index.ts";
import type { Submission } from "./gate.ts";
import { tokensOfEvidence, wholeText } from "./read-evidence.ts";

const LONG_NAME = /\p{Lu}[\p{L}\d]{0,40}(?: (?:& |of |and )?\p{Lu}[\p{L}\d]{0,40}){1,8}/gu;
const CURRENCY_CODES = Object.entries({ "£": "gbp", "€": "eur", "₹": "inr rs", $: "usd cad aud nzd sgd" });

/** "Sept" and "September" are one name. */
const nameKey = ({ key, stem }: Token): string => (MONTHS.includes(key) ? key.slice(0, 3) : stem);
const longNamesOf = (passage: Evidence): string[] => wholeText(passage).match(LONG_NAME) ?? [];

/** A passage's words, with the initials of its names and "GBP" for "£". */
const vocabularyOf = memoize((passage: Evidence) => {
  const initials = longNamesOf(passage).map((name) => name.replace(/\B\p{L}+|\P{Lu}/gu, ""));
  const codes = CURRENCY_CODES.flatMap(([sign, names]) => (passage.text.includes(sign) ? names : []));
  return new Set([...tokensOfEvidence(passage), ...wordTokensOf([...initials, ...codes].join(" "))].map(nameKey));
});

/** Adjacent words of names anywhere in the notes, so that a passage with "Acme" may be cited for "Acme Foods". */
const namePairsOf = memoize((evidence: readonly Evidence[]) => {
  const names = evidence.flatMap(longNamesOf).map(wordTokensOf);
  return new Set(names.flatMap((words) => words.slice(1).map(({ key }, at) => `${words[at]?.key} ${key}`)));
});

function isName(tokens: readonly Token[], at: number): boolean {
  const [token, before] = [tokens[at], tokens[at - 1]];
  if (token?.kind !== "word") return false;
  const opensSentence = !before || /^[.:!?"']$/.test(before.key);
  return /.\p{Lu}/u.test(token.text) || (token.capitalised && !opensSentence && !FUNCTION_WORDS.has(token.key));
}

const leadUpTo = (tokens: readonly Token[], at: number): string => `${tokens[at - 2]?.stem} ${tokens[at - 1]?.key}`;

/** For each two words of a passage, the name that follows them. */
const namesByLeadUp = memoize((passage: Evidence) => {
  const tokens = tokensOfEvidence(passage);
  return new Map(tokens.flatMap(({ key }, at) => (isName(tokens, at) ? [[leadUpTo(tokens, at), key] as const] : [])));
});

/** Whether a lower-case word stands where the passage has a name, or ends a list of names: "in Hull and bristol". */
function actsAsName(tokens: readonly Token[], at: number, cited: readonly Evidence[]): boolean {
  const token = tokens[at];
  if (token?.kind !== "word" || at < 2 || FUNCTION_WORDS.has(token.key)) return false;
  const replaced = cited.map((passage) => namesByLeadUp(passage).get(leadUpTo(tokens, at))).find(Boolean);
  if (replaced) return !tokens.some(({ key }) => key === replaced);
  const endsList = /^(?:and|or)$/.test(tokens[at - 1]?.key ?? "") && /^[,.;]$/.test(tokens[at + 1]?.key ?? ".");
  return endsList && isName(tokens, at - 2) && !/(?:s|ed|ing|ly)$/.test(token.key);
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
    const pair = `${tokens[first]?.key} ${tokens[first + 1]?.key}`;
    if (!neighbour?.capitalised || !namePairsOf(evidence).has(pair)) return false;
    return isCited(neighbour) || isVouchedFor(at + step, step);
  };
  return tokens.flatMap((token, at) => {
    const isStray = (isName(tokens, at) || actsAsName(tokens, at, cited)) && !isCited(token);
    return isStray && !isVouchedFor(at, -1) && !isVouchedFor(at, 1) ? token.text : [];
  });
}
