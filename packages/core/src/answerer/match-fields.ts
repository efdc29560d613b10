import { type Ask, cuesOf, type Field, fieldsWith, keysIn } from "../question/index.ts";
import { memoize } from "../text/index.ts";
import { findKey, type NotesIndex, type Postings, rarityOf } from "./notes-index.ts";

/** What a passage's nearness by fields adds to its score. */
export const FIELD_WEIGHT = 1.8;
/** How many rare words of a field take a passage halfway to being wholly about it. */
const HALFWAY = 1.5;
/** A word that the notes have finds its own passages, so its fields count for less. */
const IN_THE_NOTES = 0.7;

/** How much each passage is about a field, from 0 to 1. */
const matchField = memoize((index: NotesIndex) =>
  memoize((field: Field): Postings => {
    const sums = new Map<number, number>();
    for (const key of keysIn(field)) {
      const postings = findKey(index, key);
      if (postings.size === 0) continue;
      // A word that is in many fields says less for each. Squaring the strength favours headings.
      const weight = rarityOf(postings.size, index) / fieldsWith(key).length ** 0.3;
      for (const [at, strength] of postings) sums.set(at, (sums.get(at) ?? 0) + weight * strength ** 2);
    }
    const strengthOf = (sum: number): number => sum / (sum + HALFWAY);
    // A field that runs through all the notes tells little about any of them.
    const spread = [...sums.values()].reduce((total, sum) => total + strengthOf(sum), 0);
    const rarity = rarityOf(spread, index) ** 0.7;
    return new Map([...sums].map(([at, sum]) => [at, strengthOf(sum) * rarity]));
  }),
);

/** How near each passage, by position, is to the subjects of a question, whatever words it has for them. */
export function matchFields(index: NotesIndex, { words, terms }: Pick<Ask, "words" | "terms">): Float32Array {
  const weights = new Map<Field, number>();
  for (const { key, fields, weight } of cuesOf(words, terms)) {
    const holders = findKey(index, key).size;
    const share = (holders === 0 ? 1 : IN_THE_NOTES * rarityOf(holders, index)) / fields.length ** 0.4;
    for (const field of fields) weights.set(field, (weights.get(field) ?? 0) + weight * share);
  }
  const nearness = new Float32Array(index.entries.length);
  for (const [field, weight] of weights)
    matchField(index)(field).forEach((strength, at) => {
      nearness[at] = (nearness[at] as number) + weight * strength;
    });
  return nearness;
}
