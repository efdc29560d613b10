import {
  AUXILIARIES,
  DETERMINERS,
  FUNCTION_WORDS,
  hidesTense,
  isAdverb,
  isPast,
  PREPOSITIONS,
  type Token,
} from "../../text/index.ts";
import type { Sentence } from "../source.ts";
import { firstBreak, isCurrency, isPlural, looksFinite, mainVerb, opensObject, verbAfter } from "../syntax.ts";
import { VERBS } from "../words/index.ts";

const PERIOD = /^(?:day|night|shift|week|month|quarter|term|year|spring|summer|autumn|winter)s?$/;

/** "Mentored weekly by Sam" is passive. "Cut waste by 20%" and "by batching queries" are not. */
function namesAgent(clause: readonly Token[]): boolean {
  return clause.some(({ key }, at) => {
    if (key !== "by") return false;
    const next = clause.slice(at + 1, at + 4).map((token) => token.key);
    return (
      !next[0]?.endsWith("ing") && !next.some((word) => /^(?:%|half|third|quarter)$/.test(word) || isCurrency(word))
    );
  });
}

/** Whether the words after a verb are its object. They are not in "Built in 1920", "Managed services" or "Design reviews". */
function takesObject(tokens: readonly Token[], verb: string, at: number): boolean {
  const next = tokens[at];
  // "Audited three times" and "Supervised every day" have no object.
  const isTime = ({ key }: Token): boolean => key === "times" || (VERBS.oftenPassive.has(verb) && PERIOD.test(key));
  if (opensObject(tokens, at))
    return !tokens.slice(at + 1, at + (next?.kind === "figure" || DETERMINERS.has(next?.key) ? 2 : 4)).some(isTime);
  if (next?.kind !== "word" || AUXILIARIES.has(next.key)) return false;
  if (!isPast(verb)) return VERBS.neverNouns.has(verb) && !FUNCTION_WORDS.has(next.key);
  if (verb === "served" && next.key === "as") return true;
  if (PREPOSITIONS.has(next.key)) return VERBS.deedsWithoutObject.has(verb);
  return (
    /^(?:up|out)$/.test(next.key) ||
    !(VERBS.oftenPassive.has(verb) || isAdverb(next.key) || FUNCTION_WORDS.has(next.key))
  );
}

/** Where the verb is, if the words read as a line of a CV: a known deed, in the active voice, with "I" left out. */
export function impliedVerb(tokens: readonly Token[]): number | undefined {
  const verb = verbAfter(tokens, 0);
  const key = tokens[verb]?.key ?? "";
  const main = mainVerb(tokens, verb);
  if (!VERBS.deeds.has(key) || !VERBS.deeds.has(tokens[main]?.key) || !takesObject(tokens, key, main + 1))
    return undefined;
  const clause = tokens.slice(0, firstBreak(tokens, main - 1));
  const hasOwnVerb = clause.some(({ key, quoted }, at) => {
    if (quoted || clause[at - 1]?.key === "being") return false;
    return at > main + 1 && looksFinite(tokens, at) && (AUXILIARIES.has(key) || !opensObject(tokens, main + 1));
  });
  const comma = tokens.findIndex(({ key }, at) => key === "," && at > main + 2);
  const isLabel = tokens[clause.length]?.key === ":" && !opensObject(tokens, main + 1);
  return hasOwnVerb || isLabel || namesAgent(tokens.slice(0, comma < 0 ? undefined : comma)) ? undefined : verb;
}

/** "Built the rota." may become "Ana built the rota.", where the line can only be about Ana and only be a deed. */
export function canRestoreSubject({ source, index, tokens, subject }: Sentence): boolean {
  if (subject.kind !== "implied") return false;
  const { heading, sentences, followsStranger } = source;
  const verb = tokens[subject.verb]?.key ?? "";
  // Without a past tense it may be an order or a hope.
  const isDone = hidesTense(verb) ? tokens.some(({ kind, key }) => kind === "figure" || key === "up") : isPast(verb);
  const isHabit =
    heading.isHabit && !isPlural(verb) && !tokens.some(({ key }) => /^(?:me|your?|yourself|please)$/.test(key));
  const followsOwner = sentences
    .slice(0, index)
    .every((earlier) => earlier.subject.kind !== "other" && earlier.rival !== "likely");
  const isFact = isDone || heading.isCurrent || isHabit;
  return isFact && followsOwner && heading.isRecord && !heading.aboutOthers && !followsStranger;
}
