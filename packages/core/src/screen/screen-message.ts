import { isQuestion, splitClauses } from "../question/index.ts";
import { FUNCTION_WORDS, isOrdinary } from "../text/index.ts";
import type { SmallTalk } from "../turn/index.ts";
import { findTopic } from "./boundaries.ts";
import { type Clause, clauseMatcher, readClause } from "./clause.ts";
import { padding, pointsBack, pressing, workQuestions } from "./frames.json";
import { findSiteTopic, type ScreenContext } from "./site-boundaries.ts";
import { aboutVisitor, foremost, smallTalkIn } from "./small-talk.ts";

export interface Screening {
  /** Whether any part of the message is to be declined. */
  readonly boundary: boolean;
  /** What is declined: a default topic, such as "pay", or one of the site's own. */
  readonly topic?: string;
  /** Set only when there is no question left. */
  readonly smallTalk?: SmallTalk;
  /** What is left to answer, or "". */
  readonly question: string;
}

/** What one clause is, and the part of it that whoever answers needs to see. */
interface Sorted {
  readonly topic?: string;
  readonly kind?: SmallTalk | undefined;
  readonly kept: readonly string[];
}

const FOLLOW_UP = clauseMatcher({ pressing, padding, pointsBack, workQuestions });
/** How many items of a list are looked through for a question beside a boundary. */
const LONGEST_LIST = 8;
/** The reason in "Our clients travel a lot, so is she married?", which would make the question seem to be about work. */
const PREAMBLE =
  /^(?:i|we|it|this|the|our|my|sorry)\b.* (?:so|but|ask about) |^(?:for|before|\w+ (?:will|would) )[^,:]*[,:] /i;

function topicOf(clause: Clause, context: ScreenContext): string | undefined {
  const { owner, policy, manifest } = context;
  const asked = isQuestion(clause.text) ? clause.text.replace(PREAMBLE, "") : clause.text;
  return (
    findTopic(clause, policy.openTopics, manifest) ??
    findSiteTopic(clause.text, context) ??
    (asked === clause.text ? undefined : findTopic(readClause(asked, owner), policy.openTopics, manifest))
  );
}

/** Whether a clause only presses a point, and has no subject of its own: "Just a ballpark?", "How many?". */
function presses({ words }: Clause): boolean {
  const found = FOLLOW_UP.all(words).filter(({ label }) => /pressing|padding/.test(label));
  const covered = new Set(found.flatMap(({ from, to }) => words.slice(from, to)));
  const isEmpty = words.every((word) => word.kind === "mark" || FUNCTION_WORDS.has(word.key) || covered.has(word));
  return isEmpty && found.some(({ label }) => label === "pressing");
}

const hasCue = ({ words }: Clause, cue: string): boolean => FOLLOW_UP.find(words).some(({ label }) => label === cue);

/** Beside a boundary, "How many?" and "Is that a problem?" are part of it. */
const standsAlone = (clause: Clause): boolean =>
  isQuestion(clause.text) && !presses(clause) && !hasCue(clause, "pointsBack");

/** The other items of a list that has a boundary in it: "notice period" in "Salary and notice period?". */
function otherItems({ text }: Clause, context: ScreenContext): string[] {
  const items = text.replace(/[.?!]$/, "").split(/,? (?:and|plus|&) |, /i, LONGEST_LIST);
  const others = items.map((item) => readClause(item, context.owner)).filter((item) => !topicOf(item, context));
  const hasName = ({ text, words }: Clause): boolean =>
    isQuestion(text) && words.slice(2).some(({ capitalised, key }) => capitalised && !FUNCTION_WORDS.has(key));
  const asks = (item: Clause): boolean => hasCue(item, "workQuestions") || hasName(item);
  return others.length < items.length ? others.filter(asks).map((item) => `${item.text}?`) : [];
}

function sortClause(clause: Clause, context: ScreenContext): Sorted {
  const topic = topicOf(clause, context) ?? (presses(clause) ? context.previousBoundary : undefined);
  if (topic) return { topic, kept: otherItems(clause, context) };
  const smallTalk = smallTalkIn(clause);
  if (smallTalk) return { kind: smallTalk, kept: [] };
  const { kind, isAll } = aboutVisitor(clause);
  return { kind, kept: isAll ? [] : [clause.text] };
}

/** Statements are recognised only in English, so anything in another language is taken for a question. */
function mayAsk(text: string): boolean {
  const words = text.match(/(?<!\S)\p{Ll}+(?![^\s.,])/gu) ?? [];
  const isForeign = words.length > 1 && words.filter(isOrdinary).length * 2 < words.length;
  return isQuestion(text) || isForeign || /[¿？؟]|[^\P{L}\p{sc=Latin}]{3}/u.test(text);
}

const joinClauses = (clauses: readonly string[]): string =>
  clauses.map((text) => (/[.?!？؟]$/.test(text) ? text : `${text}${isQuestion(text) ? "?" : "."}`)).join(" ");

/** Sorts a message, already without its contact details, into boundary, small talk and question. */
export function screenMessage(message: string, context: ScreenContext): Screening {
  const clauses = splitClauses(message);
  const marked = clauses.length > 1 ? findSiteTopic(message, context, true) : undefined;
  if (marked) return { boundary: true, topic: marked, question: "" };
  const sorted = clauses.map((text) => sortClause(readClause(text, context.owner), context));
  const kept = sorted.flatMap((clause) => clause.kept);
  const topic = sorted.find((clause) => clause.topic)?.topic;
  const isQuestionApart = (text: string): boolean => standsAlone(readClause(text, context.owner));
  if (topic) return { boundary: true, topic, question: joinClauses(kept.filter(isQuestionApart)) };

  const kinds = sorted.map(({ kind }) => kind);
  const smallTalk = foremost(kinds);
  // Whatever else is stated beside "call me" is part of the message for the owner.
  const onlyTalk = ["details-left", "meet", "reach-owner"].includes(smallTalk ?? "") || !kinds.includes(undefined);
  if (onlyTalk && !kept.some(mayAsk)) return { boundary: false, smallTalk: smallTalk ?? "other", question: "" };
  return { boundary: false, question: kept.length === clauses.length ? message.trim() : joinClauses(kept) };
}
