import { type Ask, isNeeded, isSubject, type Term } from "../question/index.ts";
import { givesDetail } from "./gives-detail.ts";
import { matchFields } from "./match-fields.ts";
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
  /** Those on the same subject. */
  readonly related: readonly number[];
}

export const NO_ANSWER: Answer = { full: false, core: [], close: [], related: [] };

const CANDIDATES = 8;
/** Shares of the best score. An unsure answer casts a wider net than a sure one. */
const CLOSE = { sameSection: 0.6, elsewhere: 0.62, partial: 0.5 };
const NEARLY_FIRST = 0.9;
const RELATED = 0.3;
const NEAR = 0.25;
/** What a passage's nearness by fields adds to its score, and the nearness at which it may be shown for that alone. */
const FIELDS = { weight: 1.8, near: 0.35, nearName: 0.45 };
/** The least score worth showing for a question with one subject. A longer question needs more. */
const WORTH_SHOWING = 0.65;
/** Questions that invite an account, and name no fact that the account must have. */
const OPEN = /^how (?:do|would) (?:she|you)\b|\ba (?:time|example)\b/;
/** The share of the best score under which no passage on another subject is a rival. */
const CLEAR_LEAD = 0.7;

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

/** "How does she calm an irate customer?" is answered by the one passage on complaints, though it lacks "irate". */
function isClearAccount({ entries }: NotesIndex, [first, ...others]: readonly Ranked[], { line }: Ask): boolean {
  if (!first || !OPEN.test(line) || first.missing.some(({ topic, weight }) => topic || weight === "distinctive"))
    return false;
  const { section } = entries[first.position] as Indexed;
  const rival = others.find(({ position }) => !section.members.includes(position));
  return first.score >= 2 * WORTH_SHOWING && (rival?.score ?? 0) <= CLEAR_LEAD * first.score;
}

/** The passages that are worth showing, best first. */
function findNearest(index: NotesIndex, ask: Ask, within?: Float32Array): Ranked[] {
  const { terms } = ask;
  // One word of its field is too little for a name, and "used" adds nothing: "platform team" is not near Kubernetes.
  const subjects = terms.filter(isSubject);
  const onlyNames = subjects.length > 0 && subjects.every(({ weight }) => weight === "distinctive");
  const words = ask.words.filter(({ typed }) => !onlyNames || terms.some(({ text }) => text.includes(typed)));
  // A follow-up has its subject already, and the fields of "how long" would only lead away from it.
  const nearness = within ? new Float32Array(within.length) : matchFields(index, { ...ask, words });
  const inField = (position: number): boolean =>
    (nearness[position] as number) >= (onlyNames ? FIELDS.nearName : FIELDS.near);
  const least = WORTH_SHOWING * Math.sqrt(Math.max(1, subjects.length));
  const lean = nearness.map((near, at) => FIELDS.weight * near + (within?.[at] ?? 0));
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
  const ranked = findNearest(index, ask, within);
  const [first] = ranked;
  if (!first) return NO_ANSWER;

  const complete =
    terms.some(isNeeded) && (within ? inContext(first.position) : terms.some(isSubject))
      ? completeList(terms, ranked)
      : undefined;
  const { passage, section } = index.entries[first.position] as Indexed;
  const full =
    (complete !== undefined && givesDetail(passage.text, ask) && !isLoose(index, first, ask)) ||
    (!within && isClearAccount(index, ranked, ask));
  const core = complete ?? [first.position];
  const rest = ranked.filter(({ position, score }) => !core.includes(position) && score >= RELATED * first.score);
  const names = terms.filter((term) => term.weight === "distinctive" && holds(index, first.position, term));
  const isClose = ({ position, score }: Ranked): boolean => {
    if (!full) return score >= CLOSE.partial * first.score;
    if (section.members.includes(position)) return score >= CLOSE.sameSection * first.score;
    const sameSubject = !within && (names.length === 0 || names.some((name) => holds(index, position, name)));
    return sameSubject && score >= CLOSE.elsewhere * first.score;
  };
  return {
    full,
    core,
    close: rest.filter(isClose).map(({ position }) => position),
    related: rest.filter((other) => !isClose(other)).map(({ position }) => position),
  };
}
