import {
  isQuestion,
  isSubject,
  lineOf,
  readQuestion,
  readVisitorWords,
  splitClauses,
  type Term,
} from "../question/index.ts";
import type { SmallTalk } from "../turn/index.ts";
import { BOUNDARY_WORDS, type Clause, isBoundary, isMarked, pressesOn, type ScreenContext } from "./boundaries.ts";
import { aboutVisitor, foremost, isRequest, smallTalkIn } from "./small-talk.ts";

export interface Screening {
  /** Whether any part of the message is to be declined. */
  readonly boundary: boolean;
  /** Set only when there is no question left. */
  readonly smallTalk?: SmallTalk;
  /** What is left to answer, or "". */
  readonly question: string;
}

/** What one clause is, and the part of it that whoever answers needs to see. */
interface Sorted {
  readonly kind?: SmallTalk | "boundary";
  readonly kept: readonly string[];
}

/** How many items of a list, and how many lists of a message, are looked through for a question beside a boundary. */
const LONGEST_LIST = 8;

function readClause(text: string, { owner }: ScreenContext): Clause {
  const words = readVisitorWords(text, owner, BOUNDARY_WORDS);
  return { text, words, line: lineOf(words) };
}

const subjectsOf = (text: string, { owner }: ScreenContext): Term[] =>
  readQuestion(text, owner).flatMap(({ terms }) => terms.filter(isSubject));

/** The other items of a list that has a boundary in it: "notice period" in "Salary and notice period?". */
function otherItems({ text }: Clause, context: ScreenContext): string[] {
  const items = text.replace(/[.?!]$/, "").split(/,? (?:and|plus|&) |, /i, LONGEST_LIST);
  const others = items.length > 1 ? items.filter((item) => !isBoundary(readClause(item, context), context)) : items;
  if (others.length === items.length) return [];
  const asksSomething = (item: string): boolean =>
    subjectsOf(item, context).some(({ topic, weight }) => topic || (weight === "distinctive" && isQuestion(item)));
  return others.filter(asksSomething).map((item) => `${item}?`);
}

function sortClause(clause: Clause, position: number, context: ScreenContext): Sorted {
  if (isBoundary(clause, context))
    return { kind: "boundary", kept: position < LONGEST_LIST ? otherItems(clause, context) : [] };
  const smallTalk = smallTalkIn(clause);
  if (smallTalk) return { kind: smallTalk, kept: [] };
  const kind = aboutVisitor(clause);
  // "Could she call me?" asks nothing of the notes, but "Could she email me her CV?" does.
  const onlyRequest =
    kind &&
    isRequest(clause.line) &&
    !subjectsOf(clause.text, context).some(({ topic, weight }) => topic || weight === "distinctive");
  return { kind, kept: onlyRequest ? [] : [clause.text] };
}

/** Beside a boundary, "How many?" and "A rough figure is fine." are part of it. */
function standsAlone(text: string, context: ScreenContext): boolean {
  if (!isQuestion(text) || pressesOn(readClause(text, context))) return false;
  return readQuestion(text, context.owner).some((ask) => !ask.pointsBack);
}

function joinClauses(clauses: readonly string[]): string {
  return clauses.map((text) => (/[.?!]$/.test(text) ? text : `${text}${isQuestion(text) ? "?" : "."}`)).join(" ");
}

/** Sorts a message, already without its contact details, into boundary, small talk and question. */
export function screenMessage(message: string, context: ScreenContext): Screening {
  const clauses = splitClauses(message);
  if (clauses.length > 1 && isMarked(message, context)) return { boundary: true, question: "" };
  const sorted = (clauses.length > 0 ? clauses : [message]).map((text, position) =>
    sortClause(readClause(text, context), position, context),
  );
  const kinds = sorted.map(({ kind }) => kind);
  const kept = sorted.flatMap((clause) => clause.kept);

  if (kinds.includes("boundary"))
    return { boundary: true, question: joinClauses(kept.filter((text) => standsAlone(text, context))) };
  const smallTalk = foremost(kinds);
  // Whatever else is stated beside "call me" is part of the message for the owner.
  const onlyTalk = smallTalk === "details-left" || smallTalk === "reach-owner" || !kinds.includes(undefined);
  if (clauses.length === 0 || (onlyTalk && !kept.some(isQuestion)))
    return { boundary: false, smallTalk: smallTalk ?? "other", question: "" };
  return { boundary: false, question: kept.length === clauses.length ? message.trim() : joinClauses(kept) };
}
