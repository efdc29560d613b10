import { isParticiple } from "../../text/index.ts";
import type { Part } from "../guards/heading-shapes.ts";
import type { Sentence } from "../source.ts";
import { isSimple } from "../syntax.ts";
import { OWNER, oneOf, type Slot, type Wording } from "../wording.ts";
import { CAVEAT_MARKERS, KNOWN_VERBS } from "../words/index.ts";

const NOT_DONE = /^(?:(?:things |what )?i )?ha(?:ve|s) (never|not) done(?: :)?$/;

/** The "never" or "not" of a heading that says "Things I have never done" and nothing more. */
export function findDenial({ keys, isOwner }: Part): string | undefined {
  return NOT_DONE.exec(keys.map((key) => (key !== "you" && isOwner(key) ? "i" : key)).join(" "))?.[1];
}

/** Under such a heading, "Owned a restaurant" may become "Ana has never owned a restaurant". */
export function completeDenial(sentence: Sentence, slots: readonly Slot[][]): Wording[] {
  const { tokens, keys, source } = sentence;
  const { denial } = source.heading;
  const [verb = ""] = keys;
  if (!denial || source.sentences.length > 1 || !isParticiple(verb)) return [];
  if (!KNOWN_VERBS.has(verb) && sentence.subject.kind !== "implied") return [];
  if (!isSimple(tokens, 0) || CAVEAT_MARKERS.foundIn(keys.slice(1)) || sentence.pointsBack) return [];
  const opening = [
    OWNER,
    { kind: "verb", singular: "has", plural: "have" } as const,
    oneOf(denial, "not"),
    oneOf(verb),
  ];
  return [{ sentence, slots: [...opening, ...slots.slice(1).flat()], simple: false, placed: true }];
}
