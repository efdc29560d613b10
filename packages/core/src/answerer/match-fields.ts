import { type Ask, type Field, fieldsWith, isContent, isTelling, keyOf } from "../question/index.ts";
import { memoize } from "../text/index.ts";
import { findKey, type NotesIndex, rarityOf } from "./notes-index.ts";
import { FIELDS } from "./weights.ts";

export type Query = Pick<Ask, "words" | "terms">;

/** How much each passage, by position, is about a field, from 0 to 1. */
const matchField = memoize((index: NotesIndex) =>
  memoize((field: Field): [number, number][] => {
    const sums = new Map<number, number>();
    for (const key of field.keys) {
      const found = findKey(index, key);
      // A word that is in many fields says less for each. Squaring the strength favours headings.
      const weight = rarityOf(found.length, index) / fieldsWith(key).length ** FIELDS.sharing;
      for (const [{ position }, strength] of found)
        sums.set(position, (sums.get(position) ?? 0) + weight * strength ** 2);
    }
    const strengthOf = (sum: number): number => sum / (sum + FIELDS.halfway);
    // A field that runs through all the notes tells little about any of them.
    const spread = [...sums.values()].reduce((total, sum) => total + strengthOf(sum), 0);
    return [...sums].map(([position, sum]) => [position, strengthOf(sum) * rarityOf(spread, index)]);
  }),
);

/** How near each passage, by position, is to the subjects of a question, whatever words it has for them. */
export function matchFields(index: NotesIndex, { words, terms }: Query): Float32Array {
  const nearness = new Float32Array(index.entries.length);
  const cue = (key: string, weight: number, fields = fieldsWith(key)): void => {
    // A word that the notes have finds its own passages, so its fields count for less.
    const holders = fields.length && findKey(index, key).length;
    const share =
      (weight * (holders ? FIELDS.inNotes * rarityOf(holders, index) : 1)) / fields.length ** FIELDS.sharing;
    for (const [at, strength] of fields.flatMap(matchField(index)))
      nearness[at] = (nearness[at] ?? 0) + share * strength;
  };
  // "Change her mind" is listed as "change mind".
  const ofDetails = terms.flatMap((term) => (term.topic?.detail ? term.words : []));
  const plain = words.filter((word) => word.text !== "she" && !ofDetails.includes(word));
  for (const [at, word] of plain.entries()) {
    cue(word.key, isTelling(word) ? 1 : FIELDS.lightWord);
    for (const phrase of [plain.slice(at, at + 2), plain.slice(at, at + 3)].slice(0, plain.length - at - 1))
      cue(keyOf(phrase), phrase.some(isContent) ? FIELDS.phrase : 0);
  }
  for (const { topic, kind } of terms)
    if (topic) cue(`#${topic.field ?? topic.name}`, kind === "light" ? FIELDS.lightWord : 1);
  return nearness;
}
