import { type Notes, type SubjectHit, searchSubject } from "../answerer/index.ts";
import { isProperName, type Need } from "./need.ts";

const CANDIDATES = 4;
/** A passage needs the field of a requirement and a lead over the next. With fewer of the words, it must score higher. */
const LEAST = { nearness: 0.4, nearnessAlone: 0.8, lead: 1.25 };
const ENOUGH = [
  { share: 0.35, score: 1.7 },
  { share: 0.2, score: 3.4 },
];

/** What whole passages, in whatever words, have of a requirement. */
export interface Subject {
  /** The nearest passages, best first. */
  readonly nearest: readonly SubjectHit[];
  /** The first of them, if it is near enough to show. */
  readonly clearest: SubjectHit | undefined;
}

function isClear(need: Need, { score, share, nearness, held }: SubjectHit, rival = 0): boolean {
  if (need.terms.some((term) => isProperName(term) && !held.includes(term))) return false;
  if (nearness < LEAST.nearness || score < LEAST.lead * rival) return false;
  // In "empathy with suppliers" a mention of suppliers is beside the point.
  const [main = [], next] = need.phrases;
  if (next && !next[0]?.listed && !main.some((term) => held.includes(term)) && nearness < LEAST.nearnessAlone)
    return false;
  return ENOUGH.some((least) => share >= least.share && score >= least.score);
}

/** Searches for a requirement as for a question, which finds "exchange rate" for "currency". */
export function findSubject(need: Need, { manifest }: Notes): Subject {
  const nearest = searchSubject(need, manifest.passages, CANDIDATES);
  const [first, second] = nearest;
  return { nearest, clearest: first && isClear(need, first, second?.score) ? first : undefined };
}
