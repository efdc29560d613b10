import {
  CALENDAR,
  CONJUNCTIONS,
  FUNCTION_WORDS,
  keysOf,
  PREPOSITIONS,
  SUBORDINATORS,
  splitSentences,
  type Token,
} from "../text/index.ts";
import { pointsBack } from "./guards/antecedents.ts";
import { findRival, mentionsNobody } from "./people.ts";
import { firstPersonRole, isOwnersPronoun, NAME, type Persona, tokenizeFor } from "./persona.ts";
import { impliedVerb } from "./rules/restore-subject.ts";
import { skipIntroduction } from "./rules/skip-introduction.ts";
import type { Sentence, Source, Subject } from "./source.ts";
import { isPlural, verbAfter } from "./syntax.ts";
import { CAVEAT_MARKERS } from "./words/index.ts";

const LONGEST_OPENING = 30;
const TIME_OPENER = /^(?:every|each|last|next|this|these|nowadays|today|now|currently|recently|most|1)$/;

export function withoutStop(tokens: readonly Token[]): readonly Token[] {
  return /^[.!]$/.test(tokens.at(-1)?.key ?? "") && tokens.at(-2)?.key !== "." ? tokens.slice(0, -1) : tokens;
}

/** Whether the words before `at` are one opening phrase or clause, such as "In 2021" or "When I disagree,". */
function isOpening(keys: readonly string[], at: number): boolean {
  const [opener = "", before] = [keys[0], keys[at - 1]];
  const isClause = SUBORDINATORS.has(opener) || keys.slice(0, at).some((key) => key === "i" || key === NAME);
  const opens = [SUBORDINATORS, PREPOSITIONS, CALENDAR].some((list) => list.has(opener)) || TIME_OPENER.test(opener);
  const isOnePhrase = keys.slice(0, at - 1).every((key) => !/^[,;:]$/.test(key));
  return (
    opens &&
    isOnePhrase &&
    (before === "," || (before === "now" && at === 1) || !(isClause || FUNCTION_WORDS.has(before)))
  );
}

/** The owner is the subject when they come first, or straight after an opening. */
export function findSubject(tokens: readonly Token[], persona: Persona, ownerUntil: number): Subject {
  const keys = keysOf(tokens.slice(0, LONGEST_OPENING));
  const isOwner = (key: string, at: number): boolean =>
    key === NAME
      ? keys[at + 1] !== "'s"
      : firstPersonRole(tokens, at) === "subject" || (at <= ownerUntil && isOwnersPronoun(key, persona, "subject"));
  const at = keys.findIndex((key, i) => isOwner(key, i) && !tokens[i]?.quoted && (i === 0 || isOpening(keys, i)));
  const verb = verbAfter(tokens, at + 1);
  if (at >= 0 && tokens[verb]?.kind === "word" && !CONJUNCTIONS.has(tokens[verb]?.key))
    return { kind: "owner", at, verb };
  const implied = impliedVerb(tokens);
  return implied === undefined ? { kind: "other" } : { kind: "implied", at: -1, verb: implied };
}

/** The "Yes," of an answer in the notes belongs to the question above it. */
function withoutAnswer(tokens: readonly Token[], index: number): readonly Token[] {
  const [answer, comma, subject] = keysOf(tokens.slice(0, 3));
  return index === 0 && /^(?:yes|no)$/.test(answer ?? "") && comma === "," && subject === "i"
    ? tokens.slice(2)
    : tokens;
}

export function* readSentences(source: Source): Generator<Sentence> {
  const { persona, heading, evidence } = source;
  const plural = isOwnersPronoun("they", persona);
  // Whether nobody but the owner has been mentioned so far.
  let ownerAlone = source.narrated && !source.followsStranger && !heading.aboutOthers && !heading.mayBePerson;
  let end = 0;
  for (const [index, text] of splitSentences(evidence.text).entries()) {
    const start = evidence.text.indexOf(text, end);
    end = start + text.length;
    const tokens = skipIntroduction(withoutAnswer(withoutStop(tokenizeFor(text, persona)), index));
    const keys = keysOf(tokens);
    const isAloneUntil = (place: number): boolean => {
      const words = tokens.slice(0, Math.max(0, place));
      // "They" can also mean any plural.
      const isNoun = ({ key }: Token, at: number): boolean =>
        isPlural(key) && !(keys[0] === NAME && at === verbAfter(tokens, 1) && keys[place] !== "they");
      return ownerAlone && !(plural && words.some(isNoun)) && mentionsNobody(words, persona);
    };
    const isPronoun = (key: string): boolean => isOwnersPronoun(key, persona);
    const ownerUntil = [keys.findLastIndex(isPronoun), keys.findIndex(isPronoun)].find(isAloneUntil) ?? -1;
    const subject = findSubject(tokens, persona, ownerUntil);
    yield {
      source,
      index,
      text,
      start,
      tokens,
      keys,
      subject,
      rival: findRival(tokens, persona),
      ownerUntil,
      pointsBack: pointsBack({ tokens, subject, ownerUntil, index }, persona),
      qualifies: CAVEAT_MARKERS.foundIn(keys),
    };
    ownerAlone = (subject.kind !== "other" || ownerUntil === 0 || keys[0] === NAME) && isAloneUntil(tokens.length);
  }
}
