import { type Ask, areAtCrossPurposes, isNeeded, readQuestion, subjectKey } from "../question/index.ts";
import { CONSOLE_FILE } from "../site/answer-to-markdown.ts";
import type { Owner } from "../site/owner.ts";
import { memoize } from "../text/index.ts";
import type { DialStop, Found, Quote } from "../turn/index.ts";
import { type Answer, answerAsk } from "./answer-ask.ts";
import { answerCareer } from "./answer-career.ts";
import { answerFollowUp } from "./follow-up.ts";
import type { Inquiry } from "./inquiry.ts";
import { holds, matchTerm } from "./match-term.ts";
import { type Indexed, indexNotes, type NotesIndex } from "./notes-index.ts";
import { bestSentences } from "./rank.ts";

const MOST_ASKS = 4;
const MOST_PROJECTS = 6;
/** At each stop, how many words further passages may bring an answer up to, and how many related ones are offered. */
const ROOM: Readonly<Record<DialStop, { words: number; related: number }>> = {
  100: { words: 0, related: 0 },
  75: { words: 30, related: 0 },
  50: { words: 60, related: 0 },
  25: { words: 120, related: 1 },
  0: { words: 220, related: 3 },
};

const openers = (entries: readonly Indexed[]): Indexed[] => entries.filter((entry) => entry.section[0] === entry);

/** The sections whose headings are questions. Of two answers to one subject, the later stands. */
const ownAnswers = memoize(({ entries, lexicon }: NotesIndex) =>
  memoize((owner: Owner) => {
    const all = openers(entries)
      .filter(({ heading, passage }) => heading.text.endsWith("?") || passage.file === CONSOLE_FILE)
      .map((entry) => ({ entry, asks: readQuestion(entry.heading.text, owner, lexicon) }));
    return { all, bySubject: new Map(all.map(({ entry, asks }) => [subjectKey(asks), entry])) };
  }),
);

/** "What projects has she done?" is best answered by their names. */
function listProjects({ entries }: NotesIndex, { terms }: Ask): Answer | undefined {
  const needed = terms.filter(isNeeded);
  if (needed.length !== 1 || needed[0]?.topic?.name !== "projects") return undefined;
  const statements = openers(entries)
    .filter(({ passage }) => passage.file === "projects.md" && passage.level > 1)
    .slice(0, MOST_PROJECTS)
    .map(({ heading, passage }) => ({ text: heading.text, evidence: [passage.id] }));
  return statements.length > 1 ? { full: true, core: [], statements } : undefined;
}

function quotesOf(answers: readonly Answer[], conciseness: DialStop): Quote[] {
  const quotes = new Map<Indexed, Quote>();
  const wordsIn = ({ passage }: Indexed): number => passage.text.split(" ").length;
  let words = 0;
  const add = (entry: Indexed, { terms = [] }: Answer): void => {
    if (quotes.has(entry)) return;
    const best = bestSentences(entry, terms).map(({ text }) => text);
    quotes.set(entry, { passage: entry.passage.id, ...(best.length > 0 && { highlights: best }) });
    words += wordsIn(entry);
  };
  const room = ROOM[conciseness];
  for (const answer of answers) for (const entry of answer.core) add(entry, answer);
  for (const answer of answers)
    for (const entry of answer.more ?? []) if (words + wordsIn(entry) <= room.words) add(entry, answer);
  const related = new Set(answers.flatMap(({ more = [], related = [] }) => [...more, ...related]));
  const offered = [...related].filter((entry) => !quotes.has(entry)).slice(0, room.related);
  return [...quotes.values(), ...offered.map(({ passage }) => ({ passage: passage.id, related: true }))];
}

/** What the notes say to a message, found with no model. `today` is an ISO date. */
export function answerFromNotes(inquiry: Inquiry & { readonly conciseness: DialStop; readonly today: string }): Found {
  const { manifest, owner, question, history, conciseness } = inquiry;
  const index = indexNotes(manifest);
  const thread = { ...inquiry, index };
  const asks = readQuestion(question, owner, index.lexicon);
  // "Why did she leave?" after a job is not the heading "Why are you leaving?".
  const mayFollow = history.length > 0 && asks.some(({ pointsBack, line }) => pointsBack || /\bdid\b/.test(line));
  const { all, bySubject } = ownAnswers(index)(owner);
  // A subject leaves out everyday verbs, but "Can you drive a forklift?" does not say who can repair one.
  const verbs = asks.flatMap(({ terms }) => terms.filter(({ kind }) => kind === "verb"));
  const same = mayFollow ? undefined : bySubject.get(subjectKey(asks));
  const own = verbs.every((verb) => same?.section.some((it) => holds(it, matchTerm(index, verb)))) ? same : undefined;
  const barredFor = (ask: Ask): Indexed[] =>
    all.filter((each) => each.asks.every((other) => areAtCrossPurposes(ask, other))).map(({ entry }) => entry);
  const answerTo = (ask: Ask): Answer =>
    answerCareer(ask, thread) ??
    answerFollowUp(ask, thread) ??
    listProjects(index, ask) ??
    answerAsk(index, ask, undefined, barredFor(ask));
  const answers: Answer[] = own
    ? [{ full: true, core: [own], more: own.section }]
    : asks.slice(0, MOST_ASKS).map(answerTo);

  const stated = answers.flatMap((answer) => answer.statements ?? []);
  const statements = stated.filter(({ text }, at) => stated.findIndex((other) => other.text === text) === at);
  const quotes = quotesOf(answers, conciseness);
  const isFull = answers.every(({ full }) => full) && (own !== undefined || asks.length <= MOST_ASKS);
  return {
    outcome: statements.length + quotes.length === 0 ? "none" : isFull ? "full" : "partial",
    statements,
    layout: statements.every(({ text }) => text.endsWith(".")) ? "prose" : "list",
    quotes,
    missing: [...new Set(answers.flatMap(({ missing = [] }) => missing))],
  };
}
