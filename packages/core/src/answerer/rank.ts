import { isNeeded, isSubject } from "../question/index.ts";
import { matchFields, type Query } from "./match-fields.ts";
import { holds, isAmong, isIn, type Match, matchTerm } from "./match-term.ts";
import { type Indexed, type NotesIndex, type Part, padded } from "./notes-index.ts";
import { ownWords } from "./own-work.ts";
import { LIMIT, WEIGHT } from "./weights.ts";

export interface Ranked {
  readonly entry: Indexed;
  readonly score: number;
  /** How much it is about the same fields as the question, whatever its words. */
  readonly nearness: number;
  /** How much of the question's subject it holds, from 0 to 1, with rare words counting for more. */
  readonly share: number;
  /** The needed terms that it lacks. */
  readonly missing: readonly Match[];
  /** Whether it has the subject only in what it says of other people. */
  readonly othersWork: boolean;
}

/** The passages that a follow-up is about, each with what is added to its score. No other can answer it. */
export type Lean = ReadonlyMap<Indexed, number>;

/** How many passages are weighed closely. */
const CANDIDATES = 12;

const weightOf = (terms: readonly Match[]): number => terms.reduce((total, { weight }) => total + weight, 0);

/** A question's terms as the notes have them, and the passages nearest to it, best first. */
export function rank(index: NotesIndex, ask: Query, lean?: Lean): { terms: Match[]; ranked: Ranked[] } {
  const terms = ask.terms.map((term) => matchTerm(index, term));
  const needed = terms.filter(isNeeded);
  const subjects = terms.filter(isSubject);
  const fields = matchFields(index, ask);
  const rough = index.entries.map((entry, at) => {
    const byTerms = terms.reduce((total, { weight, strengths }) => total + weight * (strengths[at] ?? 0), 0);
    const nearness = fields[at] ?? 0;
    const opening = entry === index.opening && subjects.some(({ topic }) => topic?.opening) ? WEIGHT.opening : 0;
    const score = byTerms + WEIGHT.fields * Math.min(nearness, LIMIT.nearest) + opening + (lean?.get(entry) ?? 0);
    return { entry, nearness, score };
  });
  const byScore = (a: { score: number }, b: { score: number }): number => b.score - a.score;
  const candidates = rough.filter(({ entry, score }) => (lean ? lean.has(entry) : score > 0)).sort(byScore);
  const ranked = candidates.slice(0, CANDIDATES).map(({ entry, score, nearness }) => {
    const missing = needed.filter((term) => !holds(entry, term));
    const held = subjects.filter((term) => !missing.includes(term));
    const worded = held.filter((term) => !term.topic);
    const own = entry.heading.keys + entry.sentences.map(({ words }) => padded(ownWords(words))).join("|");
    const othersWork = worded.length > 0 && worded.every((term) => isAmong(entry.keys, term) && !isAmong(own, term));
    const opens = entry.section[0] === entry && !lean && needed.every((term) => isIn(entry.heading, term));
    const most = Math.max(...entry.sentences.map((sentence) => needed.filter((term) => isIn(sentence, term)).length));
    const together = most > 1 ? most / needed.length : 0;
    const texts = [entry.heading, ...entry.sentences].flatMap(({ words }) => words.map(({ text }) => text));
    const exact = worded.filter(({ words }) => texts.includes(words[0]?.text ?? "")).length;
    const more = WEIGHT.together * together + WEIGHT.opens * Number(opens) + WEIGHT.exact * exact;
    const share = weightOf(held) / (weightOf(subjects) || 1);
    return { entry, score: score + more, nearness, share, missing, othersWork };
  });
  return { terms, ranked: ranked.sort(byScore) };
}

/** The sentences of a passage that have most of what was asked, or none if no sentence stands out. */
export function bestSentences({ sentences, heading }: Indexed, terms: readonly Match[]): Part[] {
  // What the heading says is true of every sentence.
  const telling = terms.filter((term) => term.topic || !isIn(heading, term));
  const scores = sentences.map((sentence) => weightOf(telling.filter((term) => isIn(sentence, term))));
  const most = Math.max(...scores);
  const isBest = (at: number): boolean => most > 0 && scores[at] === most;
  // "People assume I have an MBA. I don't." must not be marked without its end.
  return sentences.filter(({ words }, at) => isBest(at) || (isBest(at - 1) && words.some(({ isDenied }) => isDenied)));
}
