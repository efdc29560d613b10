import type { Owner } from "../site/owner.ts";
import { isQuestion, splitClauses } from "./clauses.ts";
import { isNeeded, isSubject, type Term, termsOf } from "./terms.ts";
import { type Lexicon, readVisitorWords } from "./typos.ts";
import { lineOf, type Word } from "./words.ts";

/** One of the questions in a message. */
export interface Ask {
  /** As typed. */
  readonly text: string;
  readonly words: readonly Word[];
  /** Its words in their standard forms. */
  readonly line: string;
  readonly terms: readonly Term[];
  /** Whether it leans on what was said before: "how long did that take?", "what was the result?". */
  readonly pointsBack: boolean;
}

/** Far above any real question. Past these nothing more is looked up, and the answer is never called full. */
const MOST_WORDS = 120;
const MOST_CLAUSES = 12;
const UNREAD: Term = { key: "…", words: [], kind: "name", listed: false };

/** "It", "that" and "there", but for where they point at nothing: "is it true", "is there", "a team that". */
const POINTER = new RegExp(
  [
    "(?<!(?:make|made|get|worth) )it(?! (?:is|was)? ?(?:possible|true|ok|okay|fair|right|like))",
    "(?<!(?:is|was) )there(?! (?:is|was))|its|then$|those|these(?! days)",
    "(?<=^|\\b(?:did|do|was|is|have|will|would|can|with|about|of|on|in|for|from|after|before|during) )(?:that|this)(?! (?:site|chat\\w*|bot|assistant|person|candidate|year))",
    "(?:that|this)$|the same",
  ]
    .map((pattern) => `\\b(?:${pattern})\\b`)
    .join("|"),
);

function readAsk(text: string, owner: Owner, known?: Lexicon): Ask {
  const all = readVisitorWords(text, owner, known);
  const words = all.slice(0, MOST_WORDS);
  const line = lineOf(words);
  const terms = [...termsOf(words), ...(all.length > MOST_WORDS ? [UNREAD] : [])];
  const pointsBack = POINTER.test(line) || !terms.some(isSubject);
  return { text, words, line, terms, pointsBack };
}

/**
 * The questions in a message. What the visitor merely states ("We are a bank.") is passed over, unless a
 * question points back to it ("We use Kafka. Has she worked with it?"). `known` holds words that are no typos.
 */
export function readQuestion(message: string, owner: Owner, known?: Lexicon): Ask[] {
  const clauses = splitClauses(message.replace(/\br (?=u\b|you\b)/g, "are "));
  const anyQuestion = clauses.some(isQuestion);
  const asks: Ask[] = [];
  let before: readonly Term[] = [];
  for (const clause of clauses.slice(-MOST_CLAUSES)) {
    const ask = readAsk(clause, owner, known);
    const subjects = ask.terms.filter(isSubject);
    const meant = before.filter(({ key }) => ask.pointsBack && !ask.terms.some((term) => term.key === key));
    if (!anyQuestion || isQuestion(clause))
      asks.push({ ...ask, terms: [...ask.terms, ...meant], pointsBack: ask.pointsBack && !meant[0] });
    const names = subjects.filter(({ kind, words }) => kind === "name" && !words[0]?.isFigure);
    if (subjects.length > 0) before = names.length > 0 ? names : subjects;
  }
  if (clauses.length > MOST_CLAUSES) asks.push({ text: "", words: [], line: "", terms: [UNREAD], pointsBack: false });
  // "Can I ask something?" asks nothing, and must not spoil the answer to what follows it.
  const real = asks.filter(({ terms }) => terms.some(isNeeded));
  return real.length > 0 ? real : asks.slice(-1);
}

/** The stretches of a question, as typed, that hold some of its terms: "transfer pricing" for "transfer". */
export function phrasesWith({ text, words, terms }: Ask, wanted: readonly Term[]): string[] {
  const nouns = terms.filter(({ kind, topic }) => !topic && (kind === "name" || kind === "noun"));
  const runs: Word[][] = [];
  for (const [at, word] of words.entries()) {
    if (!nouns.some((term) => term.words.includes(word))) continue;
    const run = runs.at(-1);
    if (run && run.at(-1) === words[at - 1] && !/[,/]/.test(word.after)) run.push(word);
    else runs.push([word]);
  }
  return runs
    .filter((run) => wanted.some((term) => term.words.some((word) => run.includes(word))))
    .map((run) => text.slice(run[0]?.start, run.at(-1)?.end));
}
