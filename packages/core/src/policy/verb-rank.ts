import { DETERMINERS, memoize, stemOf, wordTokensOf } from "../text/index.ts";
import type { Policy } from "./policy.ts";

const stemsOf = (verb: string): string[] => wordTokensOf(verb).map(({ stem }) => stem);
const ladderOf = memoize(
  ({ verbs }: Policy) => new Map(Object.entries(verbs).map(([verb, rank]) => [stemsOf(verb).join(" "), rank])),
);

/** The rank of the verb, or its noun, that starts at `at` among lower-case words, or 0. */
export function rankAt(words: readonly string[], at: number, policy: Policy): number {
  const [before, word = "", next = ""] = [words[at - 1], words[at], words[at + 1]];
  // These share a stem with a verb on the ladder and claim nothing: "her own", "found a bug", "directly".
  if (word === "own" && (before === "'s" || DETERMINERS.has(before))) return 0;
  if (/^(?:find|found$|direct$|direction|organi[sz]ation|authori)|ly$/.test(word)) return 0;
  const ranks = ladderOf(policy);
  return ranks.get(`${stemOf(word)} ${stemOf(next)}`) ?? ranks.get(stemOf(word)) ?? 0;
}
