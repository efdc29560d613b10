import {
  type Ask,
  type Field,
  fieldsWith,
  isTelling,
  keyOf,
  keyOfListed,
  lookUp,
  type Word,
} from "../question/index.ts";
import { memoize } from "../text/index.ts";
import { findKey, type NotesIndex, type Postings, rarityOf } from "./notes-index.ts";
import { FIELDS } from "./weights.ts";

/** How much each passage is about a field, from 0 to 1. */
const matchField = memoize((index: NotesIndex) =>
  memoize((field: Field): Postings => {
    const sums = new Map<number, number>();
    for (const key of field.keys) {
      const postings = findKey(index, key);
      if (postings.size === 0) continue;
      // A word that is in many fields says less for each. Squaring the strength favours headings.
      const weight = rarityOf(postings.size, index) / fieldsWith(key).length ** FIELDS.sharing;
      for (const [at, strength] of postings) sums.set(at, (sums.get(at) ?? 0) + weight * strength ** 2);
    }
    const strengthOf = (sum: number): number => sum / (sum + FIELDS.halfway);
    // A field that runs through all the notes tells little about any of them.
    const spread = [...sums.values()].reduce((total, sum) => total + strengthOf(sum), 0);
    return new Map([...sums].map(([at, sum]) => [at, strengthOf(sum) * rarityOf(spread, index)]));
  }),
);

const AFFIX = /^(?:un|re|non|multi|co|pre|mis|over|under|sub)(?=[a-z]{4})|(?<=[a-z]{3})(?:est|ers?|ors?|ists?|ly|y)$/;

/** A word that is in no field borrows those of its nearest relatives. */
function fieldsOf({ key, text }: Word): readonly Field[] {
  const { same = [], similar = [] } = lookUp(key) ?? {};
  const relatives = [[key], same, [keyOfListed(text.replace(AFFIX, ""))], similar];
  return [...new Set(relatives.map((keys) => keys.flatMap(fieldsWith)).find(({ length }) => length > 0))];
}

/** How near each passage, by position, is to the subjects of a question, whatever words it has for them. */
export function matchFields(index: NotesIndex, { words, terms }: Pick<Ask, "words" | "terms">): Float32Array {
  const weights = new Map<Field, number>();
  const cue = (key: string, fields: readonly Field[], weight: number): void => {
    // A word that the notes have finds its own passages, so its fields count for less.
    const holders = findKey(index, key).size;
    const share = (holders === 0 ? 1 : FIELDS.inNotes * rarityOf(holders, index)) / fields.length ** FIELDS.sharing;
    for (const field of fields) weights.set(field, (weights.get(field) ?? 0) + weight * share);
  };
  // "Change her mind" is listed as "change mind".
  const ofDetails = terms.flatMap((term) => (term.topic?.detail ? term.words : []));
  const plain = words.filter((word) => word.text !== "she" && !ofDetails.includes(word));
  for (const [at, word] of plain.entries()) {
    if (isTelling(word)) cue(word.key, fieldsOf(word), 1);
    else cue(word.key, fieldsWith(word.key), FIELDS.lightWord);
    for (const phrase of new Set([2, 3].map((length) => keyOf(plain.slice(at, at + length)))))
      if (phrase !== word.key) cue(phrase, fieldsWith(phrase), FIELDS.phrase);
  }
  for (const { key, topic, kind } of terms)
    if (topic) cue(key, fieldsWith(`#${topic.field ?? topic.name}`), kind === "light" ? FIELDS.lightWord : 1);

  const nearness = new Float32Array(index.entries.length);
  for (const [field, weight] of weights)
    for (const [at, strength] of matchField(index)(field)) nearness[at] = (nearness[at] as number) + weight * strength;
  return nearness;
}
