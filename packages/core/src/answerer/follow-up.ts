import type { Manifest } from "../notes/index.ts";
import { type Ask, isNeeded, isSubject, lighten, readQuestion, type Term, withTerms } from "../question/index.ts";
import type { Owner } from "../site/owner.ts";
import { phraseList, wordTokensOf } from "../text/index.ts";
import type { Exchange } from "../turn/index.ts";
import { type Answer, answerAsk, NO_ANSWER } from "./answer-ask.ts";
import { holds } from "./match-term.ts";
import { entriesWith, type Indexed, type NotesIndex } from "./notes-index.ts";
import { WEIGHT } from "./weights.ts";

export interface Thread {
  readonly manifest: Manifest;
  readonly today: string;
  readonly index: NotesIndex;
  readonly owner: Owner;
  readonly history: readonly Exchange[];
}

const MORE = phraseList([
  "more [details|info|examples], go on|deeper, continue, keep going, carry on, elaborate, expand, explain, details",
  "what|anything|something else, any other|others, a|an|another|for example, another [one], such as, like what, how so",
]);
const ORDINALS = ["first", "second", "third", "fourth", "fifth"];
const ORDINAL = /\b(?:the|that) (first|second|third|fourth|fifth|last|other)(?: (?:one|example|item|project)\b|$)/;
/** How many exchanges back a subject is looked for. */
const REMEMBERED = 4;

/** Whether a question asks for more of the last answer, and names nothing itself. */
function asksForMore({ text, terms }: Ask): boolean {
  const tokens = wordTokensOf(text);
  const end = MORE.find(tokens).map(({ from, to }) => [tokens[from]?.start ?? 0, tokens[to - 1]?.end ?? 0] as const);
  const isWithin = (start: number): boolean => end.some(([from, to]) => start >= from && start < to);
  return end.length > 0 && terms.filter(isNeeded).every(({ words }) => words.every(({ start }) => isWithin(start)));
}

/** The latest question that named its own subject. */
function lastSubject({ index, owner, history }: Thread): Ask | undefined {
  for (const { question } of history.slice(-REMEMBERED).reverse()) {
    const ask = readQuestion(question, owner, index.lexicon).at(-1);
    if (ask && !ask.pointsBack && !asksForMore(ask) && !leansOnContext(ask)) return ask;
  }
  return undefined;
}

function tellMore(shown: readonly Indexed[], thread: Thread): Answer {
  const { index, history } = thread;
  const subject = lastSubject(thread);
  const { more = [], related = [] } = subject ? answerAsk(index, subject) : NO_ANSWER;
  const neighbours = shown.flatMap(({ section }) => section.map((at) => index.entries[at] as Indexed));
  const read = new Set(history.flatMap(({ evidence }) => evidence));
  const unread = [...new Set([...more, ...neighbours, ...related])].filter(({ passage }) => !read.has(passage.id));
  return { full: unread.length > 0, core: unread.slice(0, 1), more: unread.slice(1, 3) };
}

/** "The second one" counts the passages of the latest reply that had several. */
function pickOrdinal(ordinal: string, { index, history }: Thread): Indexed | undefined {
  const listing = history.slice(-REMEMBERED).findLast(({ evidence }) => evidence.length > 1);
  return entriesWith(index, listing?.evidence).at({ last: -1, other: 1 }[ordinal] ?? ORDINALS.indexOf(ordinal));
}

/** What was shown, its section, and whatever else has the subject that was asked about. */
function leanTowards(shown: Indexed, index: NotesIndex, subjects: readonly Term[] = []): Map<number, number> {
  const lean = new Map<number, number>();
  for (const [at, entry] of index.entries.entries()) {
    // The rows of a table share a heading, but each has a subject of its own.
    const isHere = entry === shown || (entry.section === shown.section && shown.passage.kind !== "row");
    const share = subjects.filter((term) => holds(index, at, term)).length / (subjects.length || 1);
    if ((!isHere && share < 1) || entry.isDates) continue;
    lean.set(at, WEIGHT.sameSubject * share + (isHere ? WEIGHT.sameSection : 0) + (entry === shown ? WEIGHT.shown : 0));
  }
  return lean;
}

/** "Was there any downtime?" and "Did she pick the supplier?" name no subject of their own, unlike "Has she used Sage?". */
function leansOnContext({ line, terms }: Ask): boolean {
  const subjects = terms.filter(isSubject);
  if (subjects.some(({ kind, topic }) => kind === "name" || topic)) return false;
  if (/\b(?:tell|about|describe)\b/.test(line) || /\b(?:have|do|can|would|is|will) she\b(?!.* the )/.test(line))
    return false;
  return /\b(?:did|was|the|who|why|how|what|which|everyone)\b/.test(line);
}

/** The answer to a question that leans on the conversation, or undefined for one that stands alone. */
export function answerFollowUp(ask: Ask, thread: Thread): Answer | undefined {
  const { index, owner, history } = thread;
  // After a gap, "tell me more" is about the gap, and not about whatever was shown before it.
  const shown = entriesWith(index, history.at(-1)?.evidence);
  if (asksForMore(ask)) {
    if (history.length === 0) return { full: true, core: index.opening ? [index.opening] : [] };
    return shown.length > 0 ? tellMore(shown, thread) : NO_ANSWER;
  }
  const [phrase, ordinal] = ORDINAL.exec(ask.line) ?? [];
  if (phrase && ordinal && !ask.terms.some(({ kind }) => kind === "name")) {
    const picked = pickOrdinal(ordinal, thread);
    const [rest = ask] = readQuestion(ask.line.replace(phrase, "it"), owner, index.lexicon);
    if (!picked) return NO_ANSWER;
    if (rest.terms.some(isNeeded)) return answerAsk(index, rest, leanTowards(picked, index));
    const section = picked.section.map((at) => index.entries[at] as Indexed);
    return { full: true, core: picked.isDates ? section.slice(0, 1) : [picked], more: section };
  }
  if (!shown[0]) return undefined;

  const carried = lastSubject(thread)?.terms.filter(isSubject) ?? [];
  const lean = leanTowards(shown[0], index, carried);
  const subjects = ask.terms.filter(isSubject);
  const isHere = (term: Term): boolean => shown[0]?.section.some((at) => holds(index, at, term)) === true;
  const isPast = /\b(?:did|was)\b/.test(ask.line);
  if (subjects.some((term) => term.kind === "name" && !isHere(term))) return undefined;
  if (!(ask.pointsBack || isPast || leansOnContext(ask) || subjects.every(isHere))) return undefined;
  // What came of something is told after it.
  if (ask.terms.some(({ topic }) => topic?.name === "outcome" || topic?.name === "lesson"))
    for (const at of shown[0].section)
      if (at > index.entries.indexOf(shown[0])) lean.set(at, (lean.get(at) ?? 0) + WEIGHT.later);
  // "Who built it?" has nothing to go on but a word that would otherwise count for little.
  const terms = ask.terms.some(isNeeded) ? ask.terms : ask.terms.map((term): Term => ({ ...term, kind: "verb" }));
  const here = answerAsk(index, { ...ask, terms, pointsBack: true }, lean);
  if (here.full) return here;
  // A question that makes sense alone may have left the subject after all.
  const isOfOwner = /\bshe\b(?!.* the )/.test(ask.line) && subjects.some(({ kind }) => kind === "noun");
  const standsAlone = subjects.some(({ topic }) => topic) || (!ask.pointsBack && (subjects.length > 1 || isOfOwner));
  const elsewhere = standsAlone ? answerAsk(index, withTerms(ask, carried.map(lighten))) : undefined;
  return elsewhere?.full ? elsewhere : here;
}
