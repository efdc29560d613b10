import { memoizeWords, stemOf } from "../text/index.ts";
import fields from "./fields.json";
import lists from "./thesaurus.json";
import topics from "./topics.json";
import { keyOfListed } from "./words.ts";

/** The keys of the words and phrases that can stand in for one. */
export interface Entry {
  /** Other names for the very same thing, the usual one first. */
  readonly same: readonly string[];
  /** Near enough in meaning to answer for an ordinary word, though not for a name. */
  readonly similar: readonly string[];
  /** Examples of it: "AWS" answers a question about "cloud". */
  readonly examples: readonly string[];
  /** Worth showing when nothing better is found, but no answer: "AWS" for "Azure". */
  readonly related: readonly string[];
}

/**
 * Words that turn up together when people speak of one subject. They are no synonyms, so a field never answers a
 * question. It finds the passage about "testifying to a senate committee" for a question about "lawmakers".
 */
export interface Field {
  readonly name: string;
  readonly keys: readonly string[];
}

const keysIn = (line: string): string[] => [...new Set(line.split(", ").map(keyOfListed))];

/** Finds the groups that have a key. Stemming a long list would slow each start, so it waits for the first question. */
export function shelve<Item>(read: () => Item[], keysOf: (item: Item) => readonly string[]): (key: string) => Item[] {
  let shelves: Map<string, Item[]> | undefined;
  return (key) => {
    if (!shelves) {
      shelves = new Map();
      for (const group of read())
        for (const each of keysOf(group)) if (!shelves.get(each)?.push(group)) shelves.set(each, [group]);
    }
    return shelves.get(key) ?? [];
  };
}

const groupsOf = (lines: readonly string[]): ((key: string) => string[][]) =>
  shelve(
    () => lines.map(keysIn),
    (keys) => keys,
  );
const sameAs = groupsOf(lists.same);
const similarTo = groupsOf(lists.similar);
const kindsWith = shelve(
  () => lists.kinds.map((line) => line.split(": ").map(keysIn) as [kind: string[], examples: string[]]),
  (pair) => pair.flat(),
);

/** The fields that have a word or phrase, or with "#" before it the field of that name. */
export const fieldsWith: (key: string) => readonly Field[] = shelve(
  () => Object.entries(fields).map(([name, line]) => ({ name, keys: keysIn(line) })),
  ({ name, keys }) => [`#${name}`, ...keys],
);

const namesOf = (key: string): string[] => (sameAs(key).length > 0 ? sameAs(key).flat() : [key]);
const everyName = (keys: readonly string[]): string[] => [...new Set(keys)].flatMap(namesOf);

export const lookUp: (termKey: string) => Entry | undefined = memoizeWords((termKey) => {
  const key = termKey.startsWith("=") ? stemOf(termKey.slice(1)) : termKey;
  if ([sameAs, similarTo, kindsWith].every((find) => find(key).length === 0)) return undefined;
  const names = namesOf(key);
  const kinds = names.flatMap(kindsWith);
  const isNamed = (keys: readonly string[]): boolean => names.some((name) => keys.includes(name));
  return {
    same: sameAs(key).flat(),
    similar: everyName(names.flatMap(similarTo).flat()),
    examples: everyName(kinds.flatMap(([kind, examples]) => (isNamed(kind) ? examples : []))),
    related: everyName(kinds.flatMap((pair) => (isNamed(pair[1]) ? pair.flat() : []))),
  };
});

export const listedWords = (): string[] => JSON.stringify([topics, lists, fields]).match(/[a-z]{3,}/g) ?? [];
