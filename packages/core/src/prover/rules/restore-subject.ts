import {
  AUXILIARIES,
  CALENDAR,
  DETERMINERS,
  FUNCTION_WORDS,
  hidesTense,
  isAdverb,
  isCurrency,
  isParticiple,
  isPast,
  isYear,
  PREPOSITIONS,
  stemOf,
  type Token,
} from "../../text/index.ts";
import { mayBeAnothersDeed } from "../guards/doers.ts";
import { isPerson } from "../people.ts";
import type { Sentence } from "../source.ts";
import { firstBreak, isPlural, looksFinite, mainVerb, opensObject, PERIOD, verbAfter } from "../syntax.ts";
import { FRAMES, REFERENCES, VERBS } from "../words/index.ts";

const HOW_OFTEN = /^(?:every|each|always|usually|daily|weekly|monthly|quarterly)$/;
const NO_OBJECT = /^(?:loose|free|short|astray|pro)$/;

const isMeasure = (key: string): boolean => PERIOD.test(key) || FRAMES.measures.has(key) || CALENDAR.has(key);

const isNoun = (token: Token | undefined): boolean =>
  token !== undefined && (token.key === "-" || (token.kind === "word" && !FUNCTION_WORDS.has(token.key)));

/** "Mentored weekly by Sam" is passive. "Cut waste by 20%", "by batching queries" and "metrics used by Sam" are not. */
function namesAgent(clause: readonly Token[], verb: number): boolean {
  return clause.some(({ key }, at) => {
    if (key !== "by" || (at > verb + 2 && isParticiple(clause[at - 1]?.key ?? ""))) return false;
    const next = clause.slice(at + 1, at + 4);
    const isAmount = ({ key }: Token, i: number): boolean =>
      key === "%" || isCurrency(key) || (/^(?:half|third|quarter)$/.test(key) && !isNoun(clause[at + i + 2]));
    return !next.some(isAmount) && !(next[0]?.key.endsWith("ing") && !next[0].capitalised);
  });
}

/** Whatever is counted after "to" got it, as in "to 21 farms", and goods in bulk are sold "through 22 dealers". */
function countsRecipients(tokens: readonly Token[], verb: number, at: number): boolean {
  const [before, link, count] = [tokens[at - 1], tokens[at]?.key, tokens[at + 1]];
  const isChannel = link === "through" && tokens[verb]?.key === "sold" && isPlural(tokens[verb + 1]?.key);
  if ((link !== "to" && !isChannel) || count?.kind !== "figure" || isYear(count.key) || before?.kind === "figure")
    return false;
  return tokens.slice(at + 2, at + 4).some(({ key }) => isPlural(key) && !isMeasure(key));
}

/**
 * A verb that can take two objects keeps one in the passive: "Provided a car", "Taught French". Only naming the people
 * who got it shows that the owner gave it.
 */
function lacksRecipient(tokens: readonly Token[], verb: number): boolean {
  if (!VERBS.twoObjects.has(tokens[verb]?.key) || /^(?:up|out|as|on)$/.test(tokens[verb + 1]?.key ?? "")) return false;
  // In "a company car" and "a staff discount" the group is no recipient.
  const isPeople = (key: string, at: number): boolean =>
    (REFERENCES.groups.has(key) && !isNoun(tokens[at + 1])) || (isPlural(key) && isPerson(key.slice(0, -1)));
  if (tokens.some((_, at) => countsRecipients(tokens, verb, at))) return false;
  let opener = "to";
  return !tokens.slice(verb + 1).some(({ key }, i) => {
    if (PREPOSITIONS.has(key) && !/^(?:of|over|about|than)$/.test(key)) opener = key;
    return /^(?:to|for)$/.test(opener) && isPeople(key, verb + 1 + i);
  });
}

/** Whether the words after a verb are its object. They are not in "Built in 1920", "Managed services" or "Design reviews". */
function takesObject(tokens: readonly Token[], verb: string, at: number): boolean {
  const next = tokens[at];
  // "Audited three times" and "Supervised every day" have no object.
  const isTime = ({ key }: Token): boolean => key === "times" || (VERBS.oftenPassive.has(verb) && PERIOD.test(key));
  if (opensObject(tokens, at)) {
    const isCounted = next?.kind === "figure" || DETERMINERS.has(next?.key);
    const length = isCounted && !/^(?:few|same|next|following)$/.test(tokens[at + 1]?.key ?? "") ? 2 : 4;
    return !isYear(next?.key ?? "") && !tokens.slice(at + 1, at + length).some(isTime);
  }
  if (next?.kind !== "word" || AUXILIARIES.has(next.key) || NO_OBJECT.test(next.key)) return false;
  if (/^(?:up|out|down)$/.test(next.key) && opensObject(tokens, at + 1)) return true;
  if (!isPast(verb)) return VERBS.neverNouns.has(verb) && !FUNCTION_WORDS.has(next.key);
  const isSeat =
    next.key === "on" && tokens.slice(at + 2, at + 6).some(({ key }) => /^(?:committee|panel|council)$/.test(key));
  if (verb === "served" && (next.key === "as" || isSeat)) return true;
  if (PREPOSITIONS.has(next.key))
    return (
      VERBS.deedsWithoutObject.has(verb) &&
      !/^(?:presented with|\w+ (?:through|into|against|of))$/.test(`${verb} ${next.key}`)
    );
  return (
    (/^(?:up|out)$/.test(next.key) && !PREPOSITIONS.has(tokens[at + 1]?.key)) ||
    !(VERBS.oftenPassive.has(verb) || isAdverb(next.key) || FUNCTION_WORDS.has(next.key))
  );
}

/** "Sent" may be passive and "Share" a noun, but "Send" is neither. */
const isOwnVerb = (key: string): boolean => VERBS.deeds.has(key) || (VERBS.neverNouns.has(key) && !isPast(key));

/**
 * No list has every trade's verbs, but few verbs keep an object in the passive: "Awarded a grant", "Voted the best".
 * Any other past tense is active before a plain object, which a measure ("Married 20 years") and a bare noun ("Forged
 * cheques") are not.
 */
function isActive(tokens: readonly Token[], verb: number): boolean {
  const key = tokens[verb]?.key ?? "";
  const excluded = [FUNCTION_WORDS, VERBS.passiveWithObject, VERBS.ofThings, VERBS.takeClauses];
  if (!isPast(key) || excluded.some((list) => list.has(key))) return false;
  const at = key === "carried" && tokens[verb + 1]?.key === "out" ? verb + 2 : verb + 1;
  const end = tokens.findIndex(({ key }, i) => i > at && (PREPOSITIONS.has(key) || /^[,;]$/.test(key)));
  const object = tokens.slice(at, end < 0 ? undefined : end);
  const measures = ({ key }: Token, i: number): boolean => isMeasure(key) && object[i - 1]?.key !== "-";
  return (at > verb + 1 || opensObject(tokens, at)) && object.some(isNoun) && !object.slice(0, 4).some(measures);
}

/** Where the verb is, if the words read as a line of a CV: a deed, in the active voice, with "I" left out. */
export function impliedVerb(tokens: readonly Token[]): number | undefined {
  const verb = verbAfter(tokens, 0);
  const key = tokens[verb]?.key ?? "";
  const main = mainVerb(tokens, verb);
  const isDeed = (at: number): boolean => isOwnVerb(tokens[at]?.key ?? "") || (main === verb && isActive(tokens, at));
  if (!isDeed(verb) || !isDeed(main) || !takesObject(tokens, key, main + 1)) return undefined;
  const clause = tokens.slice(0, firstBreak(tokens, main - 1));
  const hasOwnVerb = clause.some(({ key, quoted }, at) => {
    if (quoted || clause[at - 1]?.key === "being") return false;
    return at > main + 1 && looksFinite(tokens, at) && (AUXILIARIES.has(key) || !opensObject(tokens, main + 1));
  });
  const comma = tokens.findIndex(({ key }, at) => key === "," && at > main + 2);
  const isLabel = tokens[clause.length]?.key === ":" && !opensObject(tokens, main + 1);
  return hasOwnVerb || isLabel || namesAgent(tokens.slice(0, comma < 0 ? undefined : comma), main) ? undefined : verb;
}

/** "Built the rota." may become "Ana built the rota.", where the line can only be about Ana and only be a deed. */
export function canRestoreSubject(sentence: Sentence): boolean {
  const { source, tokens, subject } = sentence;
  if (subject.kind !== "implied") return false;
  const { heading } = source;
  const verb = tokens[subject.verb]?.key ?? "";
  // Without a past tense it may be an order or a hope.
  const isDone = hidesTense(verb) ? tokens.some(({ kind, key }) => kind === "figure" || key === "up") : isPast(verb);
  const isOrder = tokens.some(({ key }) => /^(?:your?|yourself|please)$/.test(key));
  const isHabit = heading.isHabit && !isPlural(verb) && !isOrder && tokens.some(({ key }) => HOW_OFTEN.test(key));
  // Whatever the verb, an honour may have come to the owner: "Presented a medal".
  const object = sentence.keys.slice(subject.verb + 1, subject.verb + 6);
  if (FRAMES.honours.foundIn(object) && !VERBS.winnings.has(verb)) return false;
  const isFact = isDone || (heading.isCurrent && VERBS.deeds.has(verb)) || isHabit;
  // Under "Teacher", it is the owner who taught.
  const isTrade = heading.title.includes(`${stemOf(verb)}er`);
  return isFact && (isTrade || !lacksRecipient(tokens, subject.verb)) && !mayBeAnothersDeed(sentence);
}
