import {
  AUXILIARIES,
  FUNCTION_WORDS,
  isAdverb,
  isParticiple,
  isPast,
  keysOf,
  MODALS,
  PREPOSITIONS,
  type Token,
  thirdPerson,
} from "../../text/index.ts";
import { findRival } from "../people.ts";
import { firstPersonRole, isOwnersPronoun, NAME, type Role } from "../persona.ts";
import type { Sentence } from "../source.ts";
import { isPlural, isSimple, opensObject, PERIOD, verbAfter } from "../syntax.ts";
import { literal, type Slot } from "../wording.ts";
import { KNOWN_VERBS, NEGATIONS, VERBS } from "../words/index.ts";

const MANNER = /^(?:way|time|bit|lot|little|same)$/;
const JOINS_VERBS = /^(?:and|but|then|,)$/;

/** The forms of a verb whose subject is the owner. A past tense, or one that may be past, has only itself. */
function agreeing(token: Token, isSingular: boolean): Slot {
  const { key } = token;
  if (/^(?:am|is|are)$/.test(key)) return { kind: "verb", singular: "is", plural: "are" };
  if (key === "was" || key === "were") return { kind: "verb", singular: "was", plural: "were" };
  if (token.kind !== "word" || key.startsWith("'") || MODALS.has(key) || isPast(key)) return literal(token);
  if (!isSingular) return { kind: "verb", singular: thirdPerson(key), plural: key };
  const plain = ["have", "do", "go", `${key.slice(0, -3)}y`, key.slice(0, -1), key.slice(0, -2)];
  return { kind: "verb", singular: key, plural: plain.find((form) => thirdPerson(form) === key) ?? key };
}

/** A word on no list is a verb straight before "the" or "my", where no noun could stand: "and caption the videos". */
function actsAsVerb(tokens: readonly Token[], at: number): boolean {
  const [key = "", opener = "", noun = "", next = ","] = keysOf(tokens.slice(at, at + 4));
  if (FUNCTION_WORDS.has(key) || isPlural(key) || key.endsWith("ing") || isParticiple(key)) return false;
  // With more words it may be a clause: "and butter the mill rejects".
  const isObject = !PERIOD.test(noun) && !MANNER.test(noun) && (PREPOSITIONS.has(next) || JOINS_VERBS.test(next));
  return /^(?:an?|the|my|our)$/.test(opener) && isObject;
}

/** In "I caption videos, supply transcripts and check the links" the list ends in a verb, so it is not one of nouns. */
function listsVerbs(tokens: readonly Token[], at: number): boolean {
  const and = tokens.findIndex(({ key }, i) => i > at && key === "and");
  const item = tokens.slice(at, tokens[and - 1]?.key === "," ? and - 1 : and);
  const isItem = item.length > 1 && isSimple(item, 0) && !item.some(({ key }) => key === "," || isAdverb(key));
  return and > 0 && isItem && KNOWN_VERBS.has(tokens[and + 1]?.key) && opensObject(tokens, and + 2);
}

/**
 * Whether the word at `at` is a further verb of the subject whose last predicate is `before`. It is not in "I help Sam
 * design the API and write the docs", and nobody can tell in "I review code and design documents".
 */
function sharesSubject(tokens: readonly Token[], before: readonly Token[], joiner: number, at: number): boolean {
  const word = tokens[at];
  if (word?.kind !== "word" || word.capitalised) return false;
  if (word.key === "am") return true;
  if (!isSimple(before, 0)) return false;
  const isContrast = tokens[joiner]?.key === "but";
  const awaitsInfinitive = before.some(({ key }, i) => {
    return (
      MODALS.has(key) || (VERBS.takeInfinitives.has(key) && !(key === "to" && FUNCTION_WORDS.has(before[i + 1]?.key)))
    );
  });
  if (AUXILIARIES.has(word.key)) {
    const mayBeInfinitive = /^(?:have|do|be)$/.test(word.key) && !isContrast && !NEGATIONS.has(tokens[at + 1]?.key);
    return !/^be/.test(word.key) && !(mayBeInfinitive && awaitsInfinitive && before[0]?.key !== "have");
  }
  if (awaitsInfinitive || isPast(before[0]?.key ?? "")) return false;
  if (!KNOWN_VERBS.has(word.key)) return !VERBS.takeRecipients.has(before[0]?.key) && actsAsVerb(tokens, at);
  if (tokens[joiner]?.key === "," && listsVerbs(tokens, at)) return true;
  const followsVerbOrAdverb = before.length === 1 || at > joiner + 1;
  return opensObject(tokens, at + 1) || isContrast || followsVerbOrAdverb || VERBS.neverNouns.has(word.key);
}

function roleAt({ tokens, subject, ownerUntil, source }: Sentence, at: number): Role | undefined {
  if (subject.kind === "owner" && subject.at === at) return "subject";
  const isOwners = (role: Role): boolean =>
    at <= ownerUntil && !tokens[at]?.quoted && isOwnersPronoun(tokens[at]?.key, source.persona, role);
  if (isOwners("subject")) return "subject";
  // Further on, "her" may as well be an object.
  return at === 0 && isOwners("possessive") ? "possessive" : firstPersonRole(tokens, at);
}

/** After another person is mentioned, a pronoun would be taken for them. */
function needsName({ tokens, subject, source }: Sentence, at: number, role: Role): boolean {
  const rival = role === "reflexive" ? "none" : findRival(tokens.slice(0, at), source.persona);
  return rival === "likely" || (rival === "possible" && (subject.kind === "other" || at <= subject.at));
}

/** "I" becomes the owner's name or pronoun, "my" and "me" follow, and the verbs agree. Each token gets one slot. */
export function changePerson(sentence: Sentence): Slot[] {
  const { tokens, keys, subject } = sentence;
  const slots = tokens.map(literal);
  let verb = -1;
  let isSingular = subject.kind === "implied" && isPlural(keys[subject.verb]);
  const agree = (at: number): void => {
    const token = tokens[at];
    if (token) slots[at] = agreeing(token, isSingular);
    verb = at;
  };
  if (subject.kind === "implied") agree(subject.verb);
  for (const [at, { key, quoted }] of tokens.entries()) {
    const role = roleAt(sentence, at);
    if (role) slots[at] = { kind: "owner", role, byName: needsName(sentence, at, role) };
    if (role === "subject") {
      isSingular = key === NAME || key === "he" || key === "she";
      // "Sam and I run a bakery" keeps its plural verb.
      if (keys[at - 1] !== "and" || verb >= 0 || keys[at - 2] === ",") agree(verbAfter(tokens, at + 1));
    } else if (verb >= 0 && at > verb && !quoted && JOINS_VERBS.test(key) && !JOINS_VERBS.test(keys[at + 1] ?? "")) {
      const next = verbAfter(tokens, at + 1);
      const before = tokens.slice(verb, keys[at - 1] === "," ? at - 1 : at);
      if (sharesSubject(tokens, before, at, next)) agree(next);
    }
  }
  return slots;
}
