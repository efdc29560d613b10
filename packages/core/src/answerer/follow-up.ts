import { type Ask, isNeeded, isSubject, readQuestion, type Term } from "../question/index.ts";
import { type Answer, answerAsk, NO_ANSWER } from "./answer-ask.ts";
import type { Thread } from "./inquiry.ts";
import { holds, type Match, matchTerm } from "./match-term.ts";
import { entriesWith, type Indexed, type NotesIndex } from "./notes-index.ts";
import { WEIGHT } from "./weights.ts";

const MORE =
  /\b(?:more|go (?:on|deeper)|continue|keep going|carry on|elaborate|expand|explain|details|else|others?|another|example|such as|like what|how so)\b/;
const ORDINALS = ["first", "second", "third", "fourth", "fifth"];
const ORDINAL = /\b(?:the|that) (first|second|third|fourth|fifth|last|other)(?: (?:one|example|item|project)\b|$)/;
/** How many exchanges back a subject is looked for. */
const REMEMBERED = 4;

/** Whether a question asks for more of the last answer, and names nothing itself. */
const asksForMore = ({ line, terms }: Ask): boolean =>
  MORE.test(line) &&
  terms.filter(isNeeded).every(({ words }) => words.every(({ text }) => MORE.test(text) || text === "deeper"));

/** "Was there any downtime?" and "Did she pick the supplier?" name no subject of their own, unlike "Has she used Sage?". */
function leansOnContext({ line, terms, pointsBack }: Ask): boolean {
  // "With what tools?" is the tail of the question before it.
  if (pointsBack || /^(?:with|using|in|for|on) wh(?!.* she)/.test(line)) return true;
  if (terms.filter(isSubject).some(({ kind, topic }) => kind === "name" || topic)) return false;
  const opensSubject = /\b(?:tell|about|describe)\b|\b(?:have|do|can|would|is|will) she\b(?!.* the )/.test(line);
  return !opensSubject && /\b(?:did|was|the|who|why|how|what|which|everyone)\b/.test(line);
}

/** The latest question that named its own subject. */
function lastSubject({ index, owner, history }: Thread): Ask | undefined {
  const asks = history.slice(-REMEMBERED).flatMap(({ question }) => readQuestion(question, owner, index.lexicon));
  return asks.findLast((ask) => !asksForMore(ask) && !leansOnContext(ask)) ?? asks[0];
}

function tellMore(shown: readonly Indexed[], thread: Thread): Answer {
  const subject = lastSubject(thread);
  const { more = [], related = [] } = subject ? answerAsk(thread.index, subject) : NO_ANSWER;
  const read = new Set(thread.history.flatMap(({ evidence }) => evidence));
  const pool = new Set([...more, ...shown.flatMap(({ section }) => section), ...related]);
  const unread = [...pool].filter(({ passage }) => !read.has(passage.id));
  return { full: unread.length > 0, core: unread.slice(0, 1), more: unread.slice(1, 3) };
}

/** The answer from what was shown, its section, and whatever else has the subject that was asked about. */
function answerNear(shown: Indexed, ask: Ask, index: NotesIndex, carried: readonly Term[] = []): Answer {
  const subjects = carried.map((term) => matchTerm(index, term));
  const lean = new Map<Indexed, number>();
  for (const entry of index.entries) {
    // The rows of a table share a heading, but each has a subject of its own.
    const isHere = entry === shown || (entry.section === shown.section && shown.passage.kind !== "row");
    const share = subjects.filter((term) => holds(entry, term)).length / (subjects.length || 1);
    if (isHere || share === 1) lean.set(entry, share + Number(isHere) + WEIGHT.shown * Number(entry === shown));
  }
  // "Who built it?" has nothing to go on but a word that would otherwise count for little.
  const terms = ask.terms.some(isNeeded) ? ask.terms : ask.terms.map((term): Term => ({ ...term, kind: "verb" }));
  return answerAsk(index, { ...ask, terms, pointsBack: true }, lean);
}

/** The answer to a question that leans on the conversation, or undefined for one that stands alone. */
export function answerFollowUp(ask: Ask, thread: Thread): Answer | undefined {
  const { index, owner, history } = thread;
  const [phrase, ordinal] = ORDINAL.exec(ask.line) ?? [];
  if (phrase && ordinal && !ask.terms.some(({ kind }) => kind === "name")) {
    // "The second one" counts the passages of the latest reply that had several.
    const listing = history.slice(-REMEMBERED).findLast(({ evidence }) => evidence.length > 1);
    const picked = entriesWith(index, listing?.evidence).at(
      { last: -1, other: 1 }[ordinal] ?? ORDINALS.indexOf(ordinal),
    );
    const [rest = ask] = readQuestion(ask.line.replace(phrase, "it"), owner, index.lexicon);
    if (!picked) return NO_ANSWER;
    return rest.terms.some(isNeeded)
      ? answerNear(picked, rest, index)
      : { full: true, core: [picked], more: picked.section };
  }
  // After a gap, "tell me more" is about the gap, and not about whatever was shown before it.
  const shown = entriesWith(index, history.at(-1)?.evidence);
  if (asksForMore(ask) && history.length === 0) return index.opening && { full: true, core: [index.opening] };
  if (asksForMore(ask)) return shown[0] ? tellMore(shown, thread) : NO_ANSWER;
  if (!shown[0]) return undefined;

  const subjects = ask.terms.filter(isSubject).map((term) => matchTerm(index, term));
  const isElsewhere = (term: Match): boolean => !shown[0]?.section.some((entry) => holds(entry, term));
  if (subjects.some((term) => term.kind === "name" && isElsewhere(term))) return undefined;
  if (subjects.some(isElsewhere) && !leansOnContext(ask) && !/\b(?:did|was)\b/.test(ask.line)) return undefined;
  const carried = lastSubject(thread)?.terms.filter(isSubject) ?? [];
  const here = answerNear(shown[0], ask, index, carried);
  // A question that makes sense alone may have left the subject after all.
  const isOfOwner = /^(?!.* the ).*\bshe\b/.test(ask.line) && subjects.some(({ kind }) => kind === "noun");
  const standsAlone = subjects.some(({ topic }) => topic) || (!ask.pointsBack && (subjects.length > 1 || isOfOwner));
  const alone = standsAlone && !here.full ? answerAsk(index, ask) : undefined;
  return alone?.full ? alone : here;
}
