import { type Ask, compilePatterns, isSubject, readQuestion } from "../question/index.ts";
import type { Owner } from "../site/owner.ts";
import { isMatch, splitSentences } from "../text/index.ts";
import type { Exchange } from "../turn/index.ts";
import { type Answer, answerAsk, NO_ANSWER } from "./answer-ask.ts";
import type { Indexed, NotesIndex } from "./notes-index.ts";

const MORE = compilePatterns([
  "^((and|ok|so|yes|please|great|thanks|can you|could you) )*(((tell|give|show) (me|us) |say |any )?(a (bit|little) )?more( details?| info*| examples?)?|go (on|deeper)|continue|keep going|carry on|elaborate|expand|explain|details|(what|anything|something) else|any others?|((give|show) me )?(a|another|for) example|another( one)?|such as|like what|how so|and( then)?)( (about|on) (that|it|this|those)( one| project| role| job)?| that)?( please)?$",
]);
/** What "tell me more" means before anything has been said. */
const OPENING_QUESTION = "Tell me about yourself.";
const ORDINALS = ["first", "second", "third", "fourth", "fifth"];
const ORDINAL =
  /\b(?:the|that) (first|second|third|fourth|fifth|last|other|former|latter)(?: (?:one|example|item|point|project|thing)\b|$)/;
/** What a follow-up adds to the scores of the passage that it is about, and of that passage's neighbours. */
const LEAN = { shown: 1.1, section: 1 };

interface Thread {
  readonly index: NotesIndex;
  readonly owner: Owner;
  readonly history: readonly Exchange[];
}

const shownIn = ({ evidence }: Exchange, index: NotesIndex): number[] =>
  evidence.flatMap((id) => index.positions.get(id) ?? []);
const sectionOf = (index: NotesIndex, position: number): number[] =>
  (index.entries[position] as Indexed).section.members;

/** Whether the visitor has yet to read some of a passage. */
function isUnread(position: number, { index, history }: Thread): boolean {
  const { id, text } = (index.entries[position] as Indexed).passage;
  const said = history
    .filter(({ evidence }) => evidence.includes(id))
    .map((exchange) => exchange.said)
    .join(" ");
  return splitSentences(text).some((sentence) => !said.includes(sentence));
}

function tellMore(about: readonly number[], thread: Thread): Answer {
  const { index, owner, history } = thread;
  const subject = history
    .slice(-8)
    .flatMap(({ question }) => readQuestion(question, owner, index.lexicon))
    .findLast((ask) => !ask.pointsBack && !asksForMore(ask));
  const earlier = subject ? answerAsk(index, subject) : NO_ANSWER;
  const pool = new Set([
    ...about.flatMap((position) => sectionOf(index, position)),
    ...earlier.close,
    ...earlier.related,
  ]);
  const unread = [...pool].filter((position) => isUnread(position, thread));
  return { full: unread.length > 0, core: unread.slice(0, 1), close: unread.slice(1, 2), related: unread.slice(2) };
}

/** "The second one" counts the subjects that were shown, or the passages if they shared one heading. */
function pickOrdinal(ordinal: string, thread: Thread): number | undefined {
  const { index, history } = thread;
  const listing = history.findLast(
    ({ question, evidence }) => evidence.length > 0 && !ORDINAL.test(question.toLowerCase().replace(/\W+$/, "")),
  );
  const shown = listing ? shownIn(listing, index) : [];
  const subjects = shown.filter(
    (position, at) => shown.findIndex((other) => sectionOf(index, other).includes(position)) === at,
  );
  const items = subjects.length > 1 ? subjects : shown;
  return items.at({ last: -1, latter: -1, other: 1, former: 0 }[ordinal] ?? ORDINALS.indexOf(ordinal));
}

function leanTowards(position: number, index: NotesIndex): Float32Array {
  const lean = new Float32Array(index.entries.length);
  // The rows of a table share a heading, but each has a subject of its own.
  const members = index.entries[position]?.passage.kind === "row" ? [position] : sectionOf(index, position);
  for (const member of members) lean[member] = member === position ? LEAN.shown : LEAN.section;
  return lean;
}

/** Whether a question asks for more of the last answer, or for one item of it, and so names nothing itself. */
export const asksForMore = ({ line }: Ask): boolean => isMatch(MORE, line) || ORDINAL.test(line);

/** The answer to a question that leans on the conversation, or undefined for one that stands alone. */
export function answerFollowUp(ask: Ask, thread: Thread): Answer | undefined {
  const { index, owner, history } = thread;
  // After a gap, "tell me more" is about the gap, and not about whatever was shown before it.
  const last = history.at(-1);
  const shown = last ? shownIn(last, index) : [];
  if (isMatch(MORE, ask.line)) {
    if (!last) return answerAsk(index, readQuestion(OPENING_QUESTION, owner)[0] ?? ask);
    return shown.length > 0 ? tellMore(shown, thread) : NO_ANSWER;
  }

  const [phrase, ordinal] = ORDINAL.exec(ask.line) ?? [];
  const picked = ordinal ? pickOrdinal(ordinal, thread) : undefined;
  if (phrase && picked !== undefined) {
    const [rest = ask] = readQuestion(ask.line.replace(phrase, "it"), owner, index.lexicon);
    if (rest.terms.some((term) => isSubject(term) || term.topic))
      return answerAsk(index, rest, leanTowards(picked, index));
    const { kind } = (index.entries[picked] as Indexed).passage;
    const neighbours = sectionOf(index, picked).filter((position) => position !== picked);
    return { full: true, core: [picked], close: kind === "paragraph" ? neighbours : [], related: neighbours };
  }
  if (phrase && !ask.terms.some(({ weight, topic }) => weight === "distinctive" || topic)) return NO_ANSWER;
  return ask.pointsBack && shown[0] !== undefined ? answerAsk(index, ask, leanTowards(shown[0], index)) : undefined;
}
