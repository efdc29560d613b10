import { isNeeded, type Term } from "../question/index.ts";
import { matchTerm } from "./match-term.ts";
import { HELD } from "./match-topic.ts";
import { findKey, type NotesIndex } from "./notes-index.ts";

export interface Ranked {
  readonly position: number;
  readonly score: number;
  /** How much of what an answer needs the passage holds, from 0 to 1. */
  readonly share: number;
  /** The needed terms that it lacks. */
  readonly missing: readonly Term[];
}

const WEIGHTS = { distinctive: 1.25, ordinary: 1, light: 0.35 };
/** What lifts a passage that has every needed term above one that has a few of them many times. */
const COMPLETE = 1.2;
const SIDE_BY_SIDE = 0.2;

function weightOf({ topic, weight }: Term, rarity: number): number {
  if (!topic) return WEIGHTS[weight] * rarity;
  return topic.follows ? 0.25 + 0.25 * rarity : weight === "light" ? 0.5 : 1.15;
}

/** The positions of the highest scores, best first, and in the notes' order among equals. */
function best(scores: Float32Array, limit: number): number[] {
  const top: number[] = [];
  let floor = 0;
  for (let position = 0; position < scores.length; position++) {
    const score = scores[position] as number;
    if (score <= floor) continue;
    top.splice(top.findLastIndex((other) => (scores[other] as number) >= score) + 1, 0, position);
    if (top.length > limit) floor = scores[top.pop() as number] as number;
  }
  return top;
}

/** The passages nearest to the terms. `lean` is added to the scores, by position. */
export function rank(index: NotesIndex, terms: readonly Term[], limit: number, lean?: Float32Array): Ranked[] {
  const scores = lean?.slice() ?? new Float32Array(index.entries.length);
  const weighted = terms.map((term) => {
    const { strengths, rarity } = matchTerm(index, term);
    return { term, strengths, weight: weightOf(term, rarity) };
  });
  for (const { strengths, weight } of weighted) {
    for (let at = 0; at < scores.length; at++) scores[at] = (scores[at] as number) + weight * (strengths[at] as number);
  }

  const needed = weighted.filter(({ term }) => isNeeded(term));
  const total = needed.reduce((sum, { weight }) => sum + weight, 0);
  const pairs = terms.slice(1).map(({ key }, i) => `${terms[i]?.key} ${key}`.replaceAll("=", ""));
  const sideBySide = pairs.map((pair) => findKey(index, pair));
  return best(scores, limit + 6)
    .map((position) => {
      const missing: Term[] = [];
      let lacking = 0;
      for (const { term, strengths, weight } of needed) {
        if ((strengths[position] as number) >= HELD) continue;
        missing.push(term);
        lacking += weight;
      }
      const share = total && 1 - lacking / total;
      const together = sideBySide.reduce((count, holders) => count + Number(holders.has(position)), 0);
      const score = ((scores[position] as number) + SIDE_BY_SIDE * together) * (share === 1 ? COMPLETE : 1);
      return { position, score, share, missing };
    })
    .sort((a, b) => b.score - a.score)
    .slice(0, limit);
}
