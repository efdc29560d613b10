import { FUNCTION_WORDS, isPast, MODALS } from "../text/index.ts";
import { pointsBack } from "./guards/antecedents.ts";
import { isStatement } from "./guards/standing.ts";
import { NAME } from "./persona.ts";
import type { Sentence, Subject } from "./source.ts";
import { opensObject, verbAfter } from "./syntax.ts";
import type { Slot } from "./wording.ts";
import { VERBS } from "./words/index.ts";

/** A place where one independent clause ends and another starts, with each side read as a sentence of its own. */
export interface Cut {
  readonly first: Sentence;
  readonly joiner: string;
  readonly second: Sentence;
}

const MOST_CUTS = 3;

/** A clause is never quoted, so its text serves only to find its substance. */
function wordsBetween(
  { tokens, keys }: Sentence,
  start: number,
  end?: number,
): Pick<Sentence, "tokens" | "keys" | "text"> {
  const words = tokens.slice(start, end);
  const text = words
    .filter(({ kind, key }) => kind === "word" && key !== NAME)
    .map(({ key }) => key)
    .join(" ");
  return { tokens: words, keys: keys.slice(start, end), text };
}

/** The subject of a clause that starts at `start`, if one does. */
function subjectAt(sentence: Sentence, slots: readonly Slot[][], start: number): Subject | undefined {
  const { tokens, keys, subject } = sentence;
  const [joiner, key = ""] = [keys[start - 1], keys[start]];
  const slot = slots[start]?.at(-1);
  // Without a comma it may be "Sam and I".
  const isApart = keys[start - 2] === "," || joiner === ";";
  if (slot?.kind === "owner" && slot.role === "subject")
    return isApart ? { kind: "owner", at: 0, verb: verbAfter(tokens, start + 1) - start } : undefined;
  if (subject.kind !== "other") {
    const verb = keys[subject.verb] ?? "";
    const isDeed = isPast(verb) && !FUNCTION_WORDS.has(verb) && isPast(key) && VERBS.deeds.has(key);
    if ((isDeed && opensObject(tokens, start + 1)) || slot?.kind === "verb" || MODALS.has(key))
      return { kind: "implied", at: -1, verb: 0 };
  }
  const opensNoun = /^(?:the|my|his|her|it)$/.test(key) || tokens[start]?.capitalised;
  return isApart && opensNoun ? { kind: "other" } : undefined;
}

/** Where "and", "but" or ";" may join two clauses. Whether either can do without the other is not judged here. */
export function findCuts(sentence: Sentence, slots: readonly Slot[][]): Cut[] {
  const { tokens, keys, subject, source, ownerUntil } = sentence;
  const cuts: Cut[] = [];
  const from = subject.kind === "other" ? 4 : subject.verb + 4;
  for (let start = from; start < keys.length && cuts.length < MOST_CUTS; start++) {
    const joiner = keys[start - 1] ?? "";
    const doer = /^(?:and|but|;)$/.test(joiner) && !tokens[start]?.quoted && subjectAt(sentence, slots, start);
    const end = keys[start - 2] === "," ? start - 2 : start - 1;
    if (!doer || FUNCTION_WORDS.has(keys[end - 1])) continue;
    // A list may run on into "Sam, Jo, and I".
    const mayBeList = joiner === "and" && keys.slice(Math.max(from - 4, 0), end).includes(",");
    if (mayBeList && doer.kind !== "implied") continue;
    const first = { ...sentence, ...wordsBetween(sentence, 0, end) };
    const rest = { ...wordsBetween(sentence, start), subject: doer, ownerUntil: ownerUntil - start };
    const second = { ...sentence, ...rest, pointsBack: pointsBack({ ...rest, index: 1 }, source.persona) };
    if (isStatement(first) && isStatement(second)) cuts.push({ first, joiner, second });
  }
  return cuts;
}
