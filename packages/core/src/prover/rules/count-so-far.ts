import { isParticiple, isPast, isYear } from "../../text/index.ts";
import type { Sentence } from "../source.ts";
import { isSimple } from "../syntax.ts";
import { OWNER, oneOf, type Slot, type Wording } from "../wording.ts";

const TIME = /^(?:(?:hour|day|night|week|month|quarter|term|season|year|decade)s?|since|until|ago|and|at|up|\w+ly)$/;

/**
 * A line of a CV that only counts, "Facilitated 60 workshops", may become "Ana has facilitated 60 workshops". With a
 * time in it, "has led six cooks for a year" would say that she still does.
 */
export function countSoFar(sentence: Sentence, slots: readonly Slot[][]): Wording[] {
  const { tokens, keys, subject } = sentence;
  const [verb = ""] = keys;
  const count = tokens[keys[2] === "than" ? 3 : /^(?:over|about|around|roughly)$/.test(keys[1] ?? "") ? 2 : 1];
  if (subject.kind !== "implied" || !isPast(verb) || !isParticiple(verb) || count?.kind !== "figure") return [];
  if (keys.some((key) => TIME.test(key) || isYear(key)) || !isSimple(tokens, 0)) return [];
  const opening = [OWNER, { kind: "verb", singular: "has", plural: "have" } as const, oneOf(verb)];
  return [{ sentence, slots: [...opening, ...slots.slice(1).flat()], simple: false }];
}
