import { memoize, memoizeWords } from "../text/index.ts";
import { keyOf, readWords } from "./words.ts";

/** One line of a word list: words and phrases, in their base forms, with ", " between them. */
export interface Group {
  readonly line: string;
}

const keyOfPhrase = memoizeWords((phrase) => keyOf(readWords(phrase)));

/** The keys of a group's words and phrases. */
export const keysIn: (group: Group) => readonly string[] = memoize(({ line }: Group) => [
  ...new Set(line.split(", ").map((phrase) => keyOfPhrase(phrase))),
]);

/** The letters that a key shares with the word it was made from. The stemmer turns "try" into "tri". */
const startOf = memoizeWords((opening) => /^[a-z\d](?:[a-z\d][a-hj-z\d]?)?/.exec(opening)?.[0]);
const NO_GROUPS: readonly never[] = [];

/** What follows cannot be an ending that the stemmer takes off or changes. */
const NO_ENDING = /^[a-df-hj-rt-xz]/;

/**
 * Finds the groups that have a key. Stemming every word of a long list would slow each start, so only the words that
 * begin like the key are read, when it is first wanted.
 */
export function fileGroups<Item extends Group>(groups: readonly Item[]): (key: string) => readonly Item[] {
  const shelves = new Map<string, Map<string, Item[]>>();
  const text = `${groups.map(({ line }) => `, ${line}`).join("")}, `;
  let length = 0;
  const ends = groups.map(({ line }) => (length += line.length + 2));

  function fillShelf(start: string): Map<string, Item[]> {
    const shelf = new Map<string, Item[]>();
    // The "U" of "U.K." is read as chat shorthand for "you".
    for (const opening of start === "you" ? [", you", ", u "] : [`, ${start}`]) {
      let place = 0;
      for (let at = text.indexOf(opening); at >= 0; at = text.indexOf(opening, at + 1)) {
        while ((ends[place] as number) <= at) place++;
        const phrase = text.slice(at + 2, text.indexOf(", ", at + 2));
        // "In" must not read every word from "inbox" to "insure".
        if (start.length < 3 && NO_ENDING.test(phrase.slice(start.length))) continue;
        const key = keyOfPhrase(phrase);
        const group = groups[place] as Item;
        const filed = shelf.get(key) ?? [];
        if (!filed.includes(group)) shelf.set(key, [...filed, group]);
      }
    }
    shelves.set(start, shelf);
    return shelf;
  }

  return (key) => {
    const start = startOf(key.slice(0, 3));
    return (start && (shelves.get(start) ?? fillShelf(start)).get(key)) || NO_GROUPS;
  };
}
