import { type Ask, isNeeded, isSubject, type Term } from "../question/index.ts";
import { givesDetail } from "./gives-detail.ts";
import { FIELD_WEIGHT, matchFields } from "./match-fields.ts";
import { holds, matchTerm } from "./match-term.ts";
import { HELD } from "./match-topic.ts";
import type { Indexed, NotesIndex } from "./notes-index.ts";
import { type Ranked, rank } from "./rank.ts";

/** The passages for one question, by position, best first. */
export interface Answer {
  readonly full: boolean;
  /** Those without which it would not be the answer. */
  readonly core: readonly number[];
  /** Those nearly as good. */
  readonly close: readonly number[];
  /** Those further off that still hold half of what it needs, or score about half as well. */
  readonly akin?: readonly number[];
  /** Those on the same subject. */
  readonly related: readonly number[];
}

export const NO_ANSWER: Answer = { full: false, core: [], close: [], related: [] };

const CANDIDATES = 8;
/** Shares of the best score. */
const CLOSE = { sameSection: 0.6, elsewhere: 0.62 };
const AKIN = { share: 0.5, score: 0.45 };
const AS_NEAR = 0.7;
const NEARLY_FIRST = 0.9;
const RELATED = 0.3;
const NEAR = 0.25;
/** The nearness by fields at which a passage may be shown for that alone, and at which it is plainly on the subject. */
const FIELDS = { near: 0.35, nearName: 0.45, clear: 0.6 };
/** The least score worth showing for a question with one subject. A longer question needs more. */
const WORTH_SHOWING = 0.65;
/** Questions that invite an account, and name no fact that the account must have. */
const OPEN = /^how (?:do|would) (?:she|you)\b|\ba (?:time|example)\b/;
/** The share of the best score under which no passage on another subject is a rival. */
const CLEAR_LEAD = 0.7;
const RIVAL = 0.75;
/** Similar words and examples stay under this strength. */
const FIRMLY_HELD = 0.85;
const IN_TITLE = 1.25;

/** "Kafka and Terraform" may be answered by two passages, but "staff at Acme" must be answered by one. */
function completeList(terms: readonly Term[], ranked: readonly Ranked[]): number[] | undefined {
  const items = terms.filter((term, at) => term.listed || terms[at + 1]?.listed);
  const [first] = ranked;
  if (!first?.missing.every((term) => items.includes(term))) return undefined;
  const others = first.missing.map((term) =>
    ranked.find(({ missing }) => !missing.includes(term) && missing.every((other) => items.includes(other))),
  );
  return others.every((other) => other !== undefined)
    ? [...new Set([first, ...others].map(({ position }) => position))]
    : undefined;
}

/** Whether a passage has something of the question's subject, and is not there for "how many" or "project" alone. */
function isNear(index: NotesIndex, position: number, terms: readonly Term[]): boolean {
  const subjects = terms.filter((term) => isSubject(term) || (term.topic && !term.topic.follows));
  const telling = subjects.length > 0 ? subjects : terms.filter(({ parts }) => parts.length > 0);
  return telling.some((term) => (matchTerm(index, term).strengths[position] ?? 0) >= NEAR);
}

/** One ordinary word in common with a long question is chance. */
function isStray({ missing }: Ranked, terms: readonly Term[]): boolean {
  const needed = terms.filter(isNeeded);
  const plain = terms.every(({ topic, weight }) => !topic && weight !== "distinctive");
  return plain && needed.length >= 4 && missing.length >= needed.length - 1;
}

/** "What was the budget for the Acme rebuild?" asks for one exact thing, for which a similar word will not do. */
function isLoose(index: NotesIndex, { position, missing }: Ranked, { line, terms }: Ask): boolean {
  const held = terms.filter((term) => isSubject(term) && !missing.includes(term));
  const isPointed = held.length >= 3 && /^(?:what|which|who|how|when|why|where) /.test(line);
  return isPointed && held.some((term) => (matchTerm(index, term).strict[position] ?? 0) < HELD);
}

/** The best score under another heading than the first passage's. */
function rivalScore({ entries }: NotesIndex, ranked: readonly Ranked[]): number {
  const sectionOf = (each?: Ranked): unknown => each && entries[each.position]?.section;
  return ranked.find((other) => sectionOf(other) !== sectionOf(ranked[0]))?.score ?? 0;
}

/** "How does she calm an irate customer?" is answered by the one passage on complaints, though it lacks "irate". */
function isClearAccount(index: NotesIndex, ranked: readonly Ranked[], { line }: Ask): boolean {
  const [first] = ranked;
  if (!first || !OPEN.test(line) || first.missing.some(({ topic, weight }) => topic || weight === "distinctive"))
    return false;
  return first.score >= 2 * WORTH_SHOWING && rivalScore(index, ranked) <= CLEAR_LEAD * first.score;
}

/**
 * Having every term proves little when a passage on another subject scores nearly as well, and the terms are held only
 * in other words, or are one ordinary word, or the rest of the question points elsewhere.
 */
function isContested(index: NotesIndex, ranked: readonly Ranked[], { terms }: Ask, nearness: Float32Array): boolean {
  const { position, score } = ranked[0] as Ranked;
  if (rivalScore(index, ranked) < RIVAL * score) return false;
  const strengthOf = (term: Term): number => matchTerm(index, term).strengths[position] ?? 0;
  const subjects = terms.filter(isSubject);
  if (subjects.every((term) => strengthOf(term) < FIRMLY_HELD)) return true;
  // A topic's own patterns have judged the passage.
  if (subjects.some(({ topic }) => topic)) return false;
  const isLone =
    subjects.length === 1 && subjects.every((term) => term.weight === "ordinary" && strengthOf(term) < IN_TITLE);
  if (isLone && terms.some((term) => !isNeeded(term) && !term.topic && strengthOf(term) < NEAR)) return true;
  const nearest = nearness.reduce((most, near) => Math.max(most, near), 0);
  return nearest > FIELDS.clear && (nearness[position] as number) < nearest / 2;
}

function asksOnlyNames({ terms }: Ask): boolean {
  const subjects = terms.filter(isSubject);
  return subjects.length > 0 && subjects.every(({ weight }) => weight === "distinctive");
}

/** Beside a name, "used" adds nothing. */
function nearnessTo(index: NotesIndex, ask: Ask): Float32Array {
  if (!asksOnlyNames(ask)) return matchFields(index, ask);
  const words = ask.words.filter(({ typed }) => ask.terms.some(({ text }) => text.includes(typed)));
  return matchFields(index, { ...ask, words });
}

/** The passages that are worth showing, best first. */
function findNearest(index: NotesIndex, ask: Ask, nearness: Float32Array, within?: Float32Array): Ranked[] {
  const { terms } = ask;
  const subjects = terms.filter(isSubject);
  // One word of its field is too little for a name: "platform team" is not near Kubernetes.
  const onlyNames = asksOnlyNames(ask);
  const inField = (position: number): boolean =>
    (nearness[position] as number) >= (onlyNames ? FIELDS.nearName : FIELDS.near);
  const least = WORTH_SHOWING * Math.sqrt(Math.max(1, subjects.length));
  const lean = nearness.map((near, at) => FIELD_WEIGHT * near + (within?.[at] ?? 0));
  const ranked = rank(index, terms, CANDIDATES, lean).filter(
    ({ position, score }) =>
      (within?.[position] ?? 0) > 0 || (score >= least && (inField(position) || isNear(index, position, terms))),
  );
  const [first] = ranked;
  if (!first || within) return ranked;
  // Fields can lift a passage that is merely on the subject just above one that has all that was asked.
  const complete = ranked.find(({ share, score }) => share === 1 && score >= NEARLY_FIRST * first.score);
  if (complete) return [complete, ...ranked.filter((other) => other !== complete)];
  return !inField(first.position) && isStray(first, terms) ? [] : ranked;
}

/** `within` marks the passages that a follow-up is about. Only they can answer it in full. */
export function answerAsk(index: NotesIndex, ask: Ask, within?: Float32Array): Answer {
  const { terms } = ask;
  const inContext = (position: number): boolean => (within?.[position] ?? 0) > 0;
  // A follow-up has its subject already, and the fields of "how long" would only lead away from it.
  const nearness = within ? new Float32Array(within.length) : nearnessTo(index, ask);
  const ranked = findNearest(index, ask, nearness, within);
  const [first] = ranked;
  if (!first) return NO_ANSWER;

  const complete =
    terms.some(isNeeded) && (within ? inContext(first.position) : terms.some(isSubject))
      ? completeList(terms, ranked)
      : undefined;
  const { passage, section } = index.entries[first.position] as Indexed;
  const full =
    (complete !== undefined &&
      givesDetail(passage.text, ask) &&
      !isLoose(index, first, ask) &&
      (within !== undefined || !isContested(index, ranked, ask, nearness))) ||
    (!within && isClearAccount(index, ranked, ask));
  const core = complete ?? [first.position];
  const rest = ranked.filter(({ position, score }) => !core.includes(position) && score >= RELATED * first.score);
  const names = terms.filter((term) => term.weight === "distinctive" && holds(index, first.position, term));
  const isClose = ({ position, score, missing }: Ranked): boolean => {
    if (!full) {
      // One that lacks more of the question than the first, and is further from its subject, only shares a word.
      const isAsNear = (nearness[position] as number) >= AS_NEAR * (nearness[first.position] as number);
      const holdsAsMuch = missing.length < first.missing.length + Number(first.share > 0);
      return score >= CLOSE.elsewhere * first.score && (isAsNear || holdsAsMuch);
    }
    if (section.members.includes(position)) return score >= CLOSE.sameSection * first.score;
    const sameSubject = !within && (names.length === 0 || names.some((name) => holds(index, position, name)));
    return sameSubject && score >= CLOSE.elsewhere * first.score;
  };
  return {
    full,
    core,
    close: rest.filter(isClose).map(({ position }) => position),
    akin: rest
      .filter(({ share, score }) => share >= AKIN.share || score >= AKIN.score * first.score)
      .map(({ position }) => position),
    related: rest.filter((other) => !isClose(other)).map(({ position }) => position),
  };
}
