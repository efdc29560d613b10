import { FUNCTION_WORDS, isPast, isYear, PREPOSITIONS } from "../../text/index.ts";
import type { Sentence } from "../source.ts";
import { isSimple } from "../syntax.ts";
import { oneOf, type Slot, type Wording } from "../wording.ts";
import { NEGATIONS, VERBS } from "../words/index.ts";

const MOVABLE = /^(?:in|at|for|from|since|during)$/;

/**
 * "In 2021 I built the rota" may become "Ana built the rota in 2021", when no other verb, phrase or denial could catch the
 * phrase.
 */
export function moveOpening(sentence: Sentence, slots: readonly Slot[][]): Wording[] {
  const { tokens, keys, subject } = sentence;
  if (subject.kind !== "owner" || subject.at === 0 || !MOVABLE.test(keys[0] ?? "")) return [];
  const catches = keys.slice(subject.verb + 1).some((key) => PREPOSITIONS.has(key) || key.endsWith("ing"));
  if (catches || NEGATIONS.foundIn(keys) || !isSimple(tokens, subject.verb) || sentence.pointsBack) return [];
  const [clause, opening] = [slots.slice(subject.at).flat().slice(1), slots.slice(1, subject.at).flat()];
  return [{ sentence, slots: [...clause, oneOf(keys[0] ?? ""), ...opening], simple: true }];
}

/**
 * The other way is open only to a year after a verb that makes or completes its object, as in "I passed the exam in
 * 2021". The year in "I studied the crash in 2008" may be the crash's.
 */
export function moveYear(sentence: Sentence, slots: readonly Slot[][]): Wording[] {
  const { tokens, keys, subject } = sentence;
  const [verb = "", year = ""] = [keys[1], keys.at(-1)];
  if (subject.kind !== "owner" || subject.at > 0 || !isPast(verb) || !VERBS.events.has(verb)) return [];
  const isOneThing = keys.slice(3, -2).every((key) => !FUNCTION_WORDS.has(key) && !/^,$|ing$/.test(key));
  if (keys.at(-2) !== "in" || !isYear(year) || !isOneThing || !isSimple(tokens, 1)) return [];
  const opening = [oneOf("in"), oneOf(year), oneOf(",", "")];
  return [{ sentence, slots: [...opening, ...slots.slice(0, -2).flat()], simple: false }];
}
