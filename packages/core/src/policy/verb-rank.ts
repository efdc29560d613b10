import { DETERMINERS, memoize, stemOf, wordsOf } from "../text/index.ts";
import type { Policy } from "./policy.ts";

const ladderOf = memoize((policy: Policy) => {
  const verbs = Object.entries(policy.verbs).map(([verb, rank]) => ({ stems: wordsOf(verb).map(stemOf), rank }));
  return {
    ranks: new Map(verbs.map(({ stems, rank }) => [stems.join(" "), rank])),
    openers: new Set(verbs.map(({ stems }) => stems[0])),
  };
});

/** The rank of the verb, or its noun, that starts at `at` among lower-case words, or 0. */
export function rankAt(words: readonly string[], at: number, policy: Policy): number {
  const word = words[at] ?? "";
  const { ranks, openers } = ladderOf(policy);
  const stem = stemOf(word);
  if (!openers.has(stem)) return 0;
  const before = words[at - 1];
  // These share a stem with a verb on the ladder and claim nothing: "her own", "found a bug", "directly".
  if (word === "own" && (before === "'s" || before === "s" || DETERMINERS.has(before))) return 0;
  if (/^(?:find|found$|direct$|direction|organi[sz]ation|authori)|ly$/.test(word)) return 0;
  return ranks.get(`${stem} ${stemOf(words[at + 1] ?? "")}`) ?? ranks.get(stem) ?? 0;
}

/** The rank of the strongest verb in the text on the policy's ladder, or 0. */
export function verbRank(text: string, policy: Policy): number {
  const words = wordsOf(text);
  return words.reduce((best, _word, at) => Math.max(best, rankAt(words, at, policy)), 0);
}
