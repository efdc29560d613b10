import lists from "./negation.json";
import { phraseMatcher } from "./phrases.ts";
import type { Token } from "./tokens.ts";

const NEGATION = phraseMatcher(lists);

/** For each token, whether it is a negation or falls under one: all of "never used Rust, Go or Zig", up to any "but". */
export function negatedIn(tokens: readonly Token[]): boolean[] {
  const changes = new Map(NEGATION.find(tokens).map(({ from, label }) => [from, label]));
  let isNegated = false;
  return tokens.map(({ key }, at) => {
    const change = changes.get(at);
    const opensClause = key === "," && /^(?:i|we|he|she|they|it)$/.test(tokens[at + 1]?.key ?? "");
    if (change === "denies") isNegated = true;
    else if (change === "endsDenial" || opensClause) isNegated = false;
    return isNegated;
  });
}

/** Whether anything is denied. "Not only" and "no fewer than" deny nothing. */
export const hasNegation = (tokens: readonly Token[]): boolean =>
  NEGATION.find(tokens).some(({ label }) => label === "denies");
