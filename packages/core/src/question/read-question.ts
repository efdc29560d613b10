import type { Owner } from "../site/owner.ts";
import { compiled } from "../text/index.ts";
import { isQuestion, splitClauses } from "./clauses.ts";
import { fieldsWith } from "./fields.ts";
import { compilePatterns } from "./patterns.ts";
import { type Term, termsOf } from "./terms.ts";
import { type Lexicon, readVisitorWords } from "./typos.ts";
import { lineOf, type Word } from "./words.ts";

/** One of the questions in a message. */
export interface Ask {
  /** Its words as patterns read them. */
  readonly line: string;
  readonly terms: readonly Term[];
  /** Its words, from which the answerer reads its fields. */
  readonly words: readonly Word[];
  /** Whether it leans on what was said before: "how long did that take?", "what was the result?". */
  readonly pointsBack: boolean;
}

/** Far above any real question. Past it nothing more is looked up, and the answer is never called full. */
const MOST_WORDS = 120;
const MOST_CLAUSES = 12;
const UNREAD: Term = { text: "…", key: "…", parts: [], weight: "ordinary", listed: false };

const POINTER = compilePatterns([
  "(?<!(is|was) )there$|(?<!(make|made|get|worth) )it$|(that|this|those|these|then)$",
  "(did|do|was|is|have|will|would|can|could) (it|that|this)(?! (possible|true|ok|okay|fair|right|like|mean|site|chat*|bot|assistant|person|candidate))",
  "(that|this|those|the same) (project|role|job|one|ones|work|team|company|time|place|course|system|period)s?",
  "(with|about|of|on|in|for|from|after|before|during) (it|that)|its",
]);

export const isNeeded = ({ weight }: Term): boolean => weight !== "light";
/** Whether a term says what a question is about, and not only what is wanted of it. */
export const isSubject = (term: Term): boolean => isNeeded(term) && !term.topic?.follows;

/** In "any freelance gigs?" the word "gigs" only says the topic again, and an answer does not need it. */
function withoutEchoes(terms: readonly Term[]): Term[] {
  const asked = terms.filter(isSubject).map(({ topic }) => topic?.name);
  const echoes = ({ key, topic, weight }: Term): boolean =>
    !topic && weight === "ordinary" && fieldsWith(key).some(({ name }) => asked.includes(name));
  return terms.map((term) => (echoes(term) ? { ...term, weight: "light" } : term));
}

function readAsk(clause: string, owner: Owner, known?: Lexicon): Ask {
  const all = readVisitorWords(clause, owner, known);
  const words = all.slice(0, MOST_WORDS);
  const line = lineOf(words);
  const terms = [...withoutEchoes(termsOf(words)), ...(all.length > MOST_WORDS ? [UNREAD] : [])];
  const pointer = compiled(POINTER).exec(line);
  // In "what is Kafka and has she used it" the pointer has something nearer to point at.
  const pointsBack = pointer
    ? !termsOf(words.slice(0, line.slice(0, pointer.index).split(" ").length - 1)).some(
        ({ weight }) => weight === "distinctive",
      )
    : !terms.some(isSubject);
  return { line, terms, words, pointsBack };
}

const lighten = (term: Term): Term => ({ ...term, text: "", weight: "light" });

function withTerms(ask: Ask, more: readonly Term[]): Ask {
  const added = more.filter(({ key }) => !ask.terms.some((term) => term.key === key));
  const terms = [...ask.terms, ...added];
  return { ...ask, terms, pointsBack: ask.pointsBack && !added.some(isSubject) };
}

function readAsks(message: string, owner: Owner, known?: Lexicon): Ask[] {
  const clauses = splitClauses(message);
  const anyQuestion = clauses.some(isQuestion);
  const asks: Ask[] = [];
  let before: readonly Term[] = [];
  let stated: Term[] = [];
  for (const clause of clauses.slice(-MOST_CLAUSES)) {
    const ask = readAsk(clause, owner, known);
    if (anyQuestion && !isQuestion(clause)) stated = [...stated, ...ask.terms.filter(isSubject).map(lighten)];
    else asks.push(withTerms(withTerms(ask, ask.pointsBack ? before : []), stated));
    const names = ask.terms.filter(({ weight }) => weight === "distinctive");
    if (ask.terms.some(isSubject)) before = names.length > 0 ? names : ask.terms.filter(isSubject);
  }
  if (clauses.length > MOST_CLAUSES) asks.push({ line: "…", terms: [UNREAD], words: [], pointsBack: false });
  // "Can I ask something?" asks nothing, and must not spoil the answer to what follows it.
  const real = asks.filter(({ terms }) => terms.some(isNeeded));
  return real.length > 0 ? real : asks.slice(-1);
}

let latest: { message: string; owner: Owner; known: Lexicon | undefined; asks: readonly Ask[] } | undefined;

/**
 * The questions in a message. What the visitor merely states ("We are a bank.") only colours the ranking, unless a
 * question points back to it ("We use Kafka. Has she worked with it?").
 */
export function readQuestion(message: string, owner: Owner, known?: Lexicon): readonly Ask[] {
  // One turn reads its question to answer it, to check its coverage, to shorten the reply and to name its gap.
  if (latest?.message !== message || latest.owner !== owner || latest.known !== known) {
    latest = { message, owner, known, asks: readAsks(message, owner, known) };
  }
  return latest.asks;
}
