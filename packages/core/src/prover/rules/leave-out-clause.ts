import { FUNCTION_WORDS, isPast, keysOf, MODALS, SUBORDINATORS, type Token } from "../../text/index.ts";
import { pointsBack } from "../guards/antecedents.ts";
import { bringsInThing } from "../guards/scenes.ts";
import type { Sentence } from "../source.ts";
import { hasClosingPhrase, isPlainDeed, isSimple, opensObject, verbAfter } from "../syntax.ts";
import { OWNER, type Slot, type Wording } from "../wording.ts";
import { CAVEAT_MARKERS, FRAMES, VERBS } from "../words/index.ts";

interface Cut {
  /** Where the first clause ends, where the second begins, and where the second's verb is. */
  readonly end: number;
  readonly start: number;
  readonly verb: number;
  readonly hasSubject: boolean;
}

/** The place where "and" or ";" starts a second clause about the owner. */
function findCut({ tokens, keys }: Sentence, slots: readonly Slot[][], firstVerb: number): Cut | undefined {
  const isPastClause = isPast(keys[firstVerb] ?? "") && !FUNCTION_WORDS.has(keys[firstVerb]);
  for (let start = firstVerb + 4; start < keys.length; start++) {
    const [joiner, key = ""] = [keys[start - 1], keys[start]];
    if (joiner !== "and" && joiner !== ";") continue;
    const end = keys[start - 2] === "," ? start - 2 : start - 1;
    const slot = slots[start]?.at(-1);
    if (slot?.kind === "owner" && slot.role === "subject") {
      // Without a comma it may be "Sam and I".
      const isApart = end < start - 1 || joiner === ";";
      return isApart ? { end, start, verb: verbAfter(tokens, start + 1), hasSubject: true } : undefined;
    }
    const isDeed = isPastClause && isPast(key) && VERBS.deeds.has(key) && opensObject(tokens, start + 1);
    if (isDeed || slot?.kind === "verb") return { end, start, verb: start, hasSubject: false };
  }
  return undefined;
}

/** Only a plain deed with no word of doubt or limit can go unsaid. */
function mayGo(clause: readonly Token[], verb: number): boolean {
  const keys = keysOf(clause);
  return (
    isPlainDeed(clause, verb) &&
    [CAVEAT_MARKERS, FRAMES.doubt, FRAMES.corrections, FRAMES.makeBelieve].every((list) => !list.foundIn(keys))
  );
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
function endsCleanly(first: readonly Token[], firstVerb: number, second: readonly Token[], cut: Cut): boolean {
  const verb = cut.verb - cut.start;
  if (!cut.hasSubject) return isSimple(first, firstVerb) && isSimple(second, verb) && !hasClosingPhrase(second, verb);
  // A clause with a setting of its own will not borrow the next one's, unless a comma sets that off for both.
  const hasOwnSetting = hasClosingPhrase(first, firstVerb) && !second.some(({ key }) => key === ",");
  return hasOnlyRelatives([...first.slice(firstVerb), ...second]) && (hasOwnSetting || !hasClosingPhrase(second, verb));
}

/** Of two clauses about the owner, one may be left out if it qualifies nothing. Modifiers never are. */
export function leaveOutClause(sentence: Sentence, slots: readonly Slot[][]): Wording[] {
  const { tokens, subject, source, index } = sentence;
  const following = source.sentences[index + 1];
  if (subject.kind === "other" || following?.pointsBack) return [];
  const cut = findCut(sentence, slots, subject.verb);
  if (!cut) return [];
  const [first, second] = [tokens.slice(0, cut.end), tokens.slice(cut.start)];
  const verb = cut.verb - cut.start;
  const asSentence = { ...sentence, tokens: second, subject: { kind: "owner", at: 0, verb }, index: 1 } as const;
  if (FUNCTION_WORDS.has(first.at(-1)?.key) || pointsBack(asSentence, source.persona)) return [];

  const wordings: Wording[] = [];
  const simple = isSimple(first, subject.verb);
  if (endsCleanly(first, subject.verb, second, cut) && mayGo(second, verb)) {
    wordings.push({ sentence, slots: slots.slice(0, cut.end).flat(), whole: false, simple: simple && subject.at <= 0 });
  }
  // An opening phrase or an adverb may cover both clauses, and a list may run on into "Sam, Jo, and I".
  const isBare =
    subject.at <= 0 && subject.verb === subject.at + 1 && !first.some(({ key }) => key === "," || key === "and");
  // "I built a flight rig and piloted a 747."
  const setsScene = bringsInThing(first, subject.verb) && second[verb + 1]?.key !== "the";
  if (simple && isBare && !setsScene && mayGo(first, subject.verb)) {
    const predicate = slots.slice(cut.start + Number(cut.hasSubject)).flat();
    wordings.push({ sentence, slots: [OWNER, ...predicate], whole: false, simple: isSimple(second, verb) });
  }
  return wordings;
}
