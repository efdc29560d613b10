import {
  AUXILIARIES,
  CONJUNCTIONS,
  DETERMINERS,
  FUNCTION_WORDS,
  isAdverb,
  isCurrency,
  isParticiple,
  isPast,
  PREPOSITIONS,
  SUBORDINATORS,
  stemOf,
  type Token,
} from "../text/index.ts";
import { NAME } from "./persona.ts";
import { KNOWN_VERBS, VERBS } from "./words/index.ts";

const SUBJECT = new Set(["i", "we", "you", "he", "she", "they", NAME]);
const MARK_WITHIN_CLAUSE = /^(?:[,%&+/'-]|\p{Sc})$/u;

export const PERIOD: RegExp =
  /^(?:day|morning|afternoon|night|shift|week|month|quarter|term|year|spring|summer|autumn|winter)s?$/;

export const isPlural = (key = ""): boolean => /[^su']s$/.test(key) && !FUNCTION_WORDS.has(key);

/** Whether a noun phrase plainly starts at `at`: "the rota", "12 beds", "over £2m". */
export function opensObject(tokens: readonly Token[], at: number): boolean {
  const isAmount = (place: number): boolean => tokens[place]?.kind === "figure" || isCurrency(tokens[place]?.key);
  const key = tokens[at]?.key ?? "";
  const bound = /^(?:over|about|around|roughly|nearly)$/.test(key) ? 1 : tokens[at + 1]?.key === "than" ? 2 : 0;
  return DETERMINERS.has(key) || /^(?:it|them)$/.test(key) || isAmount(at + bound);
}

/** Where the verb is, when a subject ends just before `from`: past any adverbs, and at the end of "co-wrote". */
export function verbAfter(tokens: readonly Token[], from: number): number {
  let at = from;
  for (;;) {
    if (tokens[at + 1]?.key === "-" && tokens[at + 2]?.kind === "word") at += 2;
    else if (isAdverb(tokens[at]?.key ?? "")) at += 1;
    else return at;
  }
}

/** The last word of the verb that starts at `verb`: "led" in "has never led", "built" in "designed and built". */
export function mainVerb(tokens: readonly Token[], verb: number): number {
  let main = verb;
  while (AUXILIARIES.has(tokens[main]?.key)) {
    const at = verbAfter(tokens, main + 1);
    const next = tokens[at];
    if (next?.kind !== "word" || (FUNCTION_WORDS.has(next.key) && !AUXILIARIES.has(next.key))) break;
    main = at;
  }
  return tokens[main + 1]?.key === "and" ? main + 2 : main;
}

/** Whether a word could be the verb of a further clause. It errs towards yes. */
export function looksFinite(tokens: readonly Token[], at: number): boolean {
  const [before, token] = [tokens[at - 1], tokens[at]];
  if (token?.kind !== "word" || !before || token.capitalised) return false;
  if (AUXILIARIES.has(token.key)) return !/^(?:'s|be|been|being)$/.test(token.key);
  if (before.key === "-" || DETERMINERS.has(before.key) || PREPOSITIONS.has(before.key)) return false;
  if (isPast(token.key)) return before.kind !== "figure" || opensObject(tokens, at + 1);
  // "Tools nurses love" and "the tool Sam uses".
  if (!KNOWN_VERBS.has(token.key)) return false;
  return token.key.endsWith("s") ? before.capitalised && at > 1 && opensObject(tokens, at + 1) : isPlural(before.key);
}

/**
 * Whether what follows the verb at `verb` holds no further clause. Only then can words be put after it, or taken from
 * after it, without landing inside something that was said, supposed or done by somebody else.
 */
export function isSimple(tokens: readonly Token[], verb: number): boolean {
  const main = mainVerb(tokens, verb);
  const key = tokens[main]?.key ?? "";
  // "I hear Sam cooks" hides its clause, but "I am learning Rust in the evenings" is in no doubt.
  const reports = VERBS.takeClauses.has(key) || (isParticiple(key) && VERBS.takeClauses.has(stemOf(key)));
  if (reports) return false;
  return tokens.every(({ key, kind }, at) => {
    if (at <= main) return true;
    if (kind === "mark") return MARK_WITHIN_CLAUSE.test(key);
    return !SUBJECT.has(key) && !SUBORDINATORS.has(key) && key !== "but" && !looksFinite(tokens, at);
  });
}

/** The end of a sentence's first clause or phrase, before which no pronoun can have found its noun. */
export function firstBreak(tokens: readonly Token[], from: number): number {
  const at = tokens.findIndex(
    ({ key }, i) => i > from + 2 && (/^[,;:]$/.test(key) || CONJUNCTIONS.has(key) || SUBORDINATORS.has(key)),
  );
  return at < 0 ? tokens.length : at;
}

/** A closing phrase may belong to both of two joined clauses: "I built the API and wrote the docs for a class". */
export function hasClosingPhrase(clause: readonly Token[], verb: number): boolean {
  return clause.slice(verb + 1).some(({ key }) => (PREPOSITIONS.has(key) && key !== "of") || /^,$|ly$|ing$/.test(key));
}

/** Whether a verb is a known kind of work or habit. "Went bankrupt" and "was a figurehead" are not. */
export function isPlainDeed(tokens: readonly Token[], verb: number): boolean {
  const key = tokens[mainVerb(tokens, verb)]?.key ?? "";
  return VERBS.deeds.has(key) || (VERBS.neverNouns.has(key) && !isPast(key));
}
