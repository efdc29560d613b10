import { type Policy, rankAt } from "../policy/index.ts";
import type { Owner } from "../site/owner.ts";
import {
  FUNCTION_WORDS,
  isAdverb,
  isParticiple,
  isPast,
  keysOf,
  negatedIn,
  stemOf,
  type Token,
  wordList,
  wordTokensOf,
} from "../text/index.ts";

/** One use of a verb on the ladder: who is said to have done it, and to what. */
export interface Credit {
  readonly word: string;
  readonly rank: number;
  /** "Nobody" is for a noun in passing such as "the design". */
  readonly to: "owner" | "other" | "nobody";
  /** The stems of the other meaningful words of its clause. */
  readonly work: readonly string[];
}

interface Clause {
  /** The word or mark before it. */
  readonly link: string;
  readonly keys: string[];
}

const LINK = /^(?:[,;:.()]|and|but|then|which|who|that|while|where|when|because|so|although|though|if)$/;
const ROLES = wordList([
  "lead, leader, leadership, head, owner, ownership, author, architect, chair, founder, cofounder, inventor",
  "assistant, member, part, contributor, observer, reviewer",
]);
const HELPING_VERB = /^(?:am|is|are|was|were|been|be|had|has|have|do|does|did)$/;
const TAKES_ROLE = /^(?:am|is|are|was|were|been|as|had|has|have|took|takes?|became)$/;
const LONGEST_CLAUSE = 60;

/** What is denied credits nobody, so it is left out. */
function clausesOf(tokens: readonly Token[]): Clause[] {
  const clauses: Clause[] = [{ link: "", keys: [] }];
  const negated = negatedIn(tokens);
  for (const [at, { key }] of tokens.entries()) {
    const keys = clauses.at(-1)?.keys ?? [];
    if ((negated[at] && !LINK.test(key)) || key === "co" || (key === "-" && keys.length <= 1)) continue;
    if (LINK.test(key)) clauses.push({ link: key, keys: [] });
    else if (keys.length < LONGEST_CLAUSE) keys.push(key);
  }
  return clauses;
}

/** Whether a word is what the subject did or was, given the words between them. */
function isPredicate(word: string, between: readonly string[]): boolean {
  const words = between.filter((key) => !isAdverb(key));
  if (!ROLES.has(word)) return words.every((key) => HELPING_VERB.test(key));
  const takesRole = words.length <= 4 && words.some((key) => TAKES_ROLE.test(key));
  return takesRole
    ? !words.some((key) => /^(?:of|on|to|with|for|in|under)$/.test(key))
    : words.length === 0 && !/ship$/.test(word);
}

/** A rough reading, good enough to reject blatant upgrades. What it misses is left to the reviewer. */
export function findCredits(tokens: readonly Token[], owner: Owner | undefined, policy: Policy): Credit[] {
  const names = keysOf(wordTokensOf(owner?.name ?? ""));
  const [subjectPronoun, objectPronoun] = keysOf(wordTokensOf(owner?.pronouns ?? ""));
  const isSubject = (key: string, next?: string): boolean =>
    names.includes(key) ? next !== "'s" && !names.includes(next ?? "") : ["i", "we", subjectPronoun].includes(key);
  // A clause with no subject has the last one, and a sentence with none has the owner, as in a CV.
  let aboutOwner = true;
  return clausesOf(tokens).flatMap(({ link, keys }) => {
    const subject = keys.findIndex((key, at) => isSubject(key, keys[at + 1]) && keys[at - 1] !== "by");
    const opener = keys.findIndex((key) => !isAdverb(key));
    const hasOtherSubject =
      !isPast(keys[opener] ?? "") && keys.slice(opener + 1).some(isPast) && !HELPING_VERB.test(keys[opener] ?? "");
    aboutOwner =
      subject >= 0 || ((aboutOwner || link === ".") && !hasOtherSubject && !/^(?:which|who|that)$/.test(link));

    const creditAt = (word: string, at: number): Credit["to"] => {
      const [by, agent = "", next] = keys.slice(at + 1);
      if (by === "by" && !agent.endsWith("ing")) {
        const isPronoun = agent === "me" || agent === objectPronoun;
        return (names.includes(agent) && next !== "'s") || (isPronoun && (!next || FUNCTION_WORDS.has(next)))
          ? "owner"
          : "other";
      }
      if (aboutOwner && at > subject && isPredicate(word, keys.slice(subject + 1, at))) return "owner";
      return isPast(word) || isParticiple(word) ? "other" : "nobody";
    };
    return keys.flatMap((key, at) => {
      const rank = rankAt(keys, at, policy);
      if (rank === 0) return [];
      const word = FUNCTION_WORDS.has(key) ? `${key} ${keys[at + 1]}` : key;
      const work = keys.filter((other) => other !== key && /^\p{L}/u.test(other) && !FUNCTION_WORDS.has(other));
      return [{ word, rank, to: creditAt(key, at), work: work.map(stemOf) }];
    });
  });
}
