import { type Ask, questionKey, readQuestion } from "../question/index.ts";
import { CONSOLE_FILE } from "../site/answer-to-markdown.ts";
import type { Owner } from "../site/owner.ts";
import { memoize } from "../text/index.ts";
import type { Answer } from "./answer-ask.ts";
import type { Indexed, NotesIndex, Section } from "./notes-index.ts";
import { rank } from "./rank.ts";

const CANDIDATES = 12;

const isAsking = ({ title, file }: Section): boolean => title.endsWith("?") || file === CONSOLE_FILE;
const titleKeys = memoize((index: NotesIndex) =>
  memoize((owner: Owner) => memoize(({ title }: Section) => questionKey(readQuestion(title, owner, index.lexicon)))),
);

/** The owner's own answer to this very question, if a heading asks it. Of two such answers, the later one stands. */
export function answerByHeading(index: NotesIndex, asks: readonly Ask[], owner: Owner): Answer | undefined {
  const terms = asks.flatMap((ask) => ask.terms);
  const nearest = rank(index, terms, CANDIDATES).map(({ position }) => position);
  const near = new Set(nearest.map((position) => (index.entries[position] as Indexed).section));
  const line = asks.map((ask) => ask.line).join(" ");
  const key = questionKey(asks);
  // Reading a heading as a question is slow, so only the likely ones are read.
  const isLikely = (section: Section): boolean =>
    near.has(section) || section.file === CONSOLE_FILE || section.line === line;
  const members = index.sections.findLast(
    (section) => isAsking(section) && isLikely(section) && titleKeys(index)(owner)(section) === key,
  )?.members;
  return members && { full: true, core: members.slice(0, 1), close: members.slice(1), related: nearest };
}
