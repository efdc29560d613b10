import { isThemeOf } from "../answerer/index.ts";
import type { Manifest } from "../notes/index.ts";
import type { Policy } from "../policy/index.ts";
import {
  compilePatterns,
  isQuestion,
  keyOf,
  type Lexicon,
  lineOf,
  readVisitorWords,
  readWords,
  type Word,
  wordsIn,
} from "../question/index.ts";
import type { Owner } from "../site/owner.ts";
import { isMatch, mayMatch, memoize } from "../text/index.ts";
import table from "./boundaries.json";
import { gapKey } from "./gap-key.ts";
import { findPrivateTerms, PRIVATE_WORDS } from "./private-terms.ts";

export interface ScreenContext {
  readonly owner: Owner;
  readonly policy: Pick<Policy, "boundaries" | "openTopics">;
  /** Lets the screen tell the owner's line of work from a private matter. */
  readonly manifest?: Manifest;
}

export interface Clause {
  readonly text: string;
  readonly words: readonly Word[];
  /** The words as patterns read them. */
  readonly line: string;
}

export const BOUNDARY_WORDS: Lexicon = new Set([
  ...wordsIn(Object.values(table.topics).flatMap(({ always, words }) => [...words, ...always])),
  ...PRIVATE_WORDS,
]);

/** Signs that a clause is about the owner's work, in which "salary" or "disability" is only the subject matter. */
const ABOUT_WORK = compilePatterns(table.work);
/** Everyday phrases that only look like a boundary: "health and safety", "pay attention". */
const ORDINARY = compilePatterns(table.ordinary, "g");

const PREAMBLE = compilePatterns(table.preambles);
/** A remark, then a question of a few words: "For our report, ethnicity?". A list has more commas. */
const REMARK = /^(?<remark>[^,:?]+)[,:] (?:[^\s,]+ ){0,2}[^\s,]+\?$/;
const REMARK_OPENING = compilePatterns(table.remarks);
const CONTINUES = compilePatterns(table.continues);
/** Read from the text as typed, because a line of words has no currency signs. */
const AMOUNT = /[$£€₹₦₱¥] ?\d|\d ?(?:lpa|lakhs?|grand|quid|bucks|dollars|pounds|euros?|p\/?h)\b|\d\d ?k\b/i;
const OFFERED = compilePatterns(table.amounts.offered);
const BUSINESS = compilePatterns(table.amounts.business);

interface Rules {
  /** Ways to ask about the owner's person. */
  readonly always: readonly RegExp[];
  /** Words that are a boundary unless the clause is about work. */
  readonly words: RegExp;
  /** The keys of the site's own phrases. */
  readonly phrases: readonly string[];
  /** The gap keys of the site's whole questions. */
  readonly questions: ReadonlySet<string>;
}

const rulesOf = memoize((policy: ScreenContext["policy"]) =>
  memoize((owner: Owner): Rules => {
    const closed = Object.entries(table.topics).flatMap(([name, topic]) =>
      policy.openTopics.includes(name) ? [] : topic,
    );
    const own = Object.values(policy.boundaries).flat();
    const phrases = own
      .filter((phrase) => !isQuestion(phrase))
      .map((phrase) => keyOf(readVisitorWords(phrase, owner, BOUNDARY_WORDS)));
    return {
      // As one pattern these take four times as long to compile, which a cold start would feel.
      always: closed.flatMap(({ always }) => always.map((pattern) => compilePatterns([pattern]))),
      words: compilePatterns(
        closed.flatMap(({ words }) => words),
        "g",
      ),
      phrases: phrases.filter((key) => key !== "").map((key) => ` ${key} `),
      questions: new Set(own.map((phrase) => gapKey(phrase, owner))),
    };
  }),
);

/** Whether the text rewords a question that the site lists as a boundary. */
export function isMarked(text: string, { owner, policy }: ScreenContext): boolean {
  const { questions } = rulesOf(policy)(owner);
  return questions.size > 0 && questions.has(gapKey(text, owner));
}

/** Whether a clause that stands beside a boundary only presses the point: "…and what is he after?". */
export const pressesOn = ({ line }: Clause): boolean => isMatch(CONTINUES, line);

/** Whether a sum of money is put to the owner, and is not one that they handled. A count ("50k users") has left the line. */
const namesPay = (text: string, line: string): boolean =>
  AMOUNT.test(text) && /\d/.test(line) && isMatch(OFFERED, line) && !isMatch(BUSINESS, line);

/** What a clause asks once its reasons are left out, whose talk of clients and projects would pass for the owner's work. */
function afterPreamble({ text, line }: Clause): string | undefined {
  const typed = line.toLowerCase();
  if (isQuestion(text) && isMatch(PREAMBLE, typed)) return typed.replace(PREAMBLE, "").trim();
  const remark = isMatch(REMARK_OPENING, typed) && REMARK.exec(text)?.groups?.remark;
  return remark ? lineOf(readWords(text.slice(remark.length))).toLowerCase() : undefined;
}

function isOnClosedTopic(text: string, typed: string, { manifest, owner, policy }: ScreenContext): boolean {
  const { always, words } = rulesOf(policy)(owner);
  const line = mayMatch(ORDINARY, typed) ? typed.replace(ORDINARY, "work") : typed;
  if (always.some((pattern) => isMatch(pattern, line))) return true;
  const isClosed = (topic: string): boolean => !policy.openTopics.includes(topic);
  if (isClosed("pay") && namesPay(text, line)) return true;
  // "Kids" is a private matter on an accountant's site, and the day's work on a teacher's.
  const isOffTrade = (term: string): boolean => !manifest || !isThemeOf(manifest, term);
  if (findPrivateTerms(line).some(({ topic, term, isSure }) => isClosed(topic) && (isSure || isOffTrade(term))))
    return true;
  const touchy = mayMatch(words, line) && line.match(words)?.some(isOffTrade);
  return touchy === true && !isMatch(ABOUT_WORK, line);
}

export function isBoundary(clause: Clause, context: ScreenContext): boolean {
  const { phrases } = rulesOf(context.policy)(context.owner);
  const keys = ` ${keyOf(clause.words)} `;
  if (phrases.some((phrase) => keys.includes(phrase)) || isMarked(clause.text, context)) return true;
  if (isOnClosedTopic(clause.text, clause.line.toLowerCase(), context)) return true;
  const asked = afterPreamble(clause);
  return asked !== undefined && isOnClosedTopic(clause.text, asked, context);
}
