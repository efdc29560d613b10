import { type Ask, isNeeded, isSubject, type Term } from "../question/index.ts";
import { hasNegation, tokensOf } from "../text/index.ts";
import { matchFields } from "./match-fields.ts";
import { hasTerm, holds, matchTerm } from "./match-term.ts";
import type { Indexed, NotesIndex, Sentence } from "./notes-index.ts";
import { WEIGHT } from "./weights.ts";

export interface Ranked {
  readonly position: number;
  readonly entry: Indexed;
  readonly score: number;
  /** How much it is about the same fields as the question, whatever its words. */
  readonly nearness: number;
  /** How much of the question's subject it holds, from 0 to 1, with rare words counting for more. */
  readonly share: number;
  /** The needed terms that it lacks. */
  readonly missing: readonly Term[];
  /** Whether it has the subject only in what it says of other people. */
  readonly othersWork: boolean;
}

type Wording = Pick<Ask, "words" | "terms">;

/** How many passages are weighed closely. */
const CANDIDATES = 12;

function weightOf(index: NotesIndex, term: Term): number {
  const { topic, kind } = term;
  if (topic && kind !== "light") return topic.detail ? WEIGHT.detail : WEIGHT.topic;
  return WEIGHT[kind] * (topic ? 1 : matchTerm(index, term).rarity);
}

export function isHeaded(index: NotesIndex, { heading }: Indexed, term: Term): boolean {
  return term.topic ? heading.topics.has(term.topic) : hasTerm(index, heading.keys, term);
}

/** The positions of the highest scores, best first, and in the notes' order among equals. */
function best(scores: Float32Array, limit: number): number[] {
  const top: number[] = [];
  let floor = 0;
  for (const [position, score] of scores.entries()) {
    if (score <= floor) continue;
    top.splice(top.findLastIndex((other) => (scores[other] as number) >= score) + 1, 0, position);
    if (top.length > limit) floor = scores[top.pop() as number] as number;
  }
  return top;
}

/** The passages nearest to a question, best first. `lean` is added to the scores, by position. */
export function rank(
  index: NotesIndex,
  wording: Wording,
  lean?: ReadonlyMap<number, number>,
  limit = CANDIDATES,
): Ranked[] {
  const { terms } = wording;
  const nearness = matchFields(index, wording);
  const scores = nearness.map((near, at) => WEIGHT.fields * near + (lean?.get(at) ?? 0));
  for (const term of terms) {
    const weight = weightOf(index, term);
    const { strengths } = matchTerm(index, term);
    for (let at = 0; at < scores.length; at++) scores[at] = (scores[at] as number) + weight * (strengths[at] as number);
  }
  const needed = terms.filter(isNeeded);
  const subjects = terms.filter(isSubject);
  const sum = (some: readonly Term[]): number => some.reduce((total, term) => total + weightOf(index, term), 0);
  return best(scores, limit)
    .map((position) => {
      const entry = index.entries[position] as Indexed;
      const missing = needed.filter((term) => !holds(index, position, term));
      const held = subjects.filter((term) => !missing.includes(term));
      const worded = held.filter((term) => !term.topic);
      const isOthers = (term: Term): boolean =>
        hasTerm(index, entry.keys, term) && !hasTerm(index, entry.ownKeys, term);
      const othersWork = worded.length > 0 && worded.every(isOthers);
      const opens = entry.section[0] === position && !lean && needed.every((term) => isHeaded(index, entry, term));
      const most = Math.max(...entry.sentences.map((each) => needed.filter((term) => isIn(index, each, term)).length));
      const together = most > 1 ? most / needed.length : 0;
      const score =
        (scores[position] as number) +
        WEIGHT.together * together +
        (opens ? WEIGHT.opens : 0) +
        (othersWork ? WEIGHT.othersWork : 0);
      const share = sum(held) / (sum(subjects) || 1);
      return { position, entry, score, nearness: nearness[position] as number, share, missing, othersWork };
    })
    .sort((a, b) => b.score - a.score);
}

export function isIn(index: NotesIndex, { keys, topics }: Sentence, term: Term): boolean {
  return term.topic ? topics.includes(term.topic) : hasTerm(index, keys, term);
}

/** The sentences of a passage that have most of what was asked, or none if no sentence stands out. */
export function bestSentences(index: NotesIndex, { sentences, heading }: Indexed, terms: readonly Term[]): Sentence[] {
  // What the heading says is true of every sentence.
  const telling = terms.filter((term) => term.topic || !hasTerm(index, heading.keys, term));
  const scores = sentences.map((sentence) =>
    telling.reduce((total, term) => total + (isIn(index, sentence, term) ? weightOf(index, term) : 0), 0),
  );
  const most = Math.max(...scores);
  const isBest = (at: number): boolean => most > 0 && scores[at] === most;
  // "People assume I have an MBA. I don't." must not be marked without its end.
  return sentences.filter(({ text }, at) => isBest(at) || (isBest(at - 1) && hasNegation(tokensOf(text))));
}
