import { isPast, MODALS, SUBORDINATORS, type Token } from "../../text/index.ts";
import { type Cut, findCuts } from "../clauses.ts";
import { bringsInThing, mayBeActed, namesScene } from "../guards/scenes.ts";
import { standsAlone } from "../guards/standing.ts";
import type { Sentence } from "../source.ts";
import { hasClosingPhrase, isPlainDeed, isSimple } from "../syntax.ts";
import { OWNER, type Slot, type Wording } from "../wording.ts";
import { CAVEAT_MARKERS, FRAMES, VERBS } from "../words/index.ts";

const verbOf = ({ subject }: Sentence): number => (subject.kind === "other" ? 0 : subject.verb);

const isPlain = (clause: Sentence): boolean =>
  clause.subject.kind !== "other" && isSimple(clause.tokens, verbOf(clause));

const speaksOfWords = ({ keys }: Sentence): boolean =>
  [FRAMES.doubt, FRAMES.corrections, FRAMES.makeBelieve, FRAMES.hearsay].some((list) => list.foundIn(keys));

/** Only a plain deed of the owner's, with no word of doubt or limit, can go unsaid. */
function mayGo(clause: Sentence): boolean {
  const { tokens, keys, subject, source, index } = clause;
  if (subject.kind === "other" || source.sentences[index + 1]?.pointsBack) return false;
  return isPlainDeed(tokens, subject.verb) && !CAVEAT_MARKERS.foundIn(keys) && !namesScene(keys);
}

/** "I built a tool that is fast, and I teach" can stop at its comma. "I will join if you ask, and I get a desk" cannot. */
function hasOnlyRelatives(clause: readonly Token[]): boolean {
  return clause.every(({ key, kind }) => {
    if (kind === "mark") return /^[^:;("]$/.test(key);
    return (
      /^(?:who|which|that|where)$/.test(key) ||
      !(SUBORDINATORS.has(key) || VERBS.takeClauses.has(key) || MODALS.has(key))
    );
  });
}

/** Whether the first clause means the same with nothing after it. */
function endsCleanly({ first, second }: Cut): boolean {
  const reachesBack = hasClosingPhrase(second.tokens, verbOf(second));
  if (second.subject.kind === "implied") return isPlain(first) && isPlain(second) && !reachesBack;
  // A clause with a setting of its own will not borrow the next one's, unless a comma sets that off for both.
  const hasOwnSetting = hasClosingPhrase(first.tokens, verbOf(first)) && !second.keys.includes(",");
  return hasOnlyRelatives([...first.tokens.slice(verbOf(first)), ...second.tokens]) && (hasOwnSetting || !reachesBack);
}

/** Whether the second clause means the same with nothing before it. An opening phrase or an adverb may cover both. */
function startsCleanly({ first, joiner, second }: Cut): boolean {
  const { keys, subject } = first;
  if (subject.kind === "other")
    return (
      /^(?:the|my|his|her)$/.test(keys[0] ?? "") &&
      !keys.some((key) => key === "," || SUBORDINATORS.has(key)) &&
      hasOnlyRelatives(first.tokens)
    );
  const isBare = subject.at <= 0 && subject.verb === subject.at + 1;
  const sharesVerb = second.subject.kind === "implied" && keys.some((key) => key === "," || key === "and");
  return isBare && !sharesVerb && isPlain(first) && (joiner === "but" || !keys.some(MODALS.has));
}

/** "I built a flight rig and piloted a 747", and the unspoken "if" of "I pass the exam, and I run the ward". */
function setsScene({ first, joiner, second }: Cut): boolean {
  const verb = first.keys[verbOf(first)] ?? "";
  if (joiner === ";" || (VERBS.events.has(verb) && !isPast(verb))) return true;
  return bringsInThing(first.tokens, verbOf(first)) && mayBeActed(second) && second.keys[verbOf(second) + 1] !== "the";
}

function halves(sentence: Sentence, slots: readonly Slot[][], cut: Cut): Wording[] {
  const { first, joiner, second } = cut;
  if (speaksOfWords(sentence) || !standsAlone(first) || !standsAlone(second)) return [];
  const mayEnd = (joiner === "and" || joiner === ";") && !second.pointsBack && mayGo(second);
  const opening: Wording = {
    sentence,
    clause: first,
    slots: slots.slice(0, first.keys.length).flat(),
    simple: first.subject.kind !== "other" && first.subject.at <= 0 && isPlain(first),
    ...(!mayEnd && { rest: second }),
  };
  const words = slots.slice(-second.keys.length).flat();
  const mayStart = !second.pointsBack && second.subject.kind !== "other" && !setsScene(cut) && mayGo(first);
  const closing: Wording = {
    sentence,
    clause: second,
    slots: second.subject.kind === "other" ? words : [OWNER, ...words.slice(second.subject.at + 1)],
    simple: isPlain(second),
    opening,
    ...(!mayStart && { rest: first }),
  };
  const ends = endsCleanly(cut);
  const starts = startsCleanly(cut);
  return [...(ends && (starts || mayEnd) ? [opening] : []), ...(starts && (ends || mayStart) ? [closing] : [])];
}

/**
 * Of two independent clauses, one may be left out if it qualifies nothing, and otherwise each may have a sentence of
 * its own. Modifiers are never left out.
 */
export function leaveOutClause(sentence: Sentence, slots: readonly Slot[][]): Wording[] {
  return findCuts(sentence, slots).flatMap((cut) => halves(sentence, slots, cut));
}
