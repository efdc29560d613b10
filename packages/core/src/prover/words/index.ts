import { entriesOf, isPast, stemOf, thirdPerson, type WordList, wordList } from "../../text/index.ts";
import caveats from "./caveats.json";
import frames from "./frames.json";
import references from "./references.json";
import verbs from "./verbs.json";

type Lists<Data> = { readonly [Name in keyof Data]: WordList };

function listsOf<Data extends Record<string, string[]>>(data: Data, make = wordList): Lists<Data> {
  return Object.fromEntries(Object.entries(data).map(([name, lines]) => [name, make(lines)])) as Lists<Data>;
}

/** A list that holds the present and past of its verbs, and none of their nouns. */
function verbList(...lists: readonly (readonly string[])[]): WordList {
  const entries = entriesOf(lists.flat());
  const present = new Set(entries.flatMap((verb) => [verb, thirdPerson(verb)]));
  let stems: Set<string> | undefined;
  const has = (word = ""): boolean => {
    stems ??= new Set(entries.map(stemOf));
    return present.has(word) || (isPast(word) && stems.has(stemOf(word)));
  };
  return { has, foundIn: (words) => words.some((word) => has(word)) };
}

export const CAVEAT_MARKERS: WordList = wordList(...Object.values(caveats));
export const ENDINGS: WordList = wordList(caveats.ending);
export const NEGATIONS: WordList = wordList(["not, no, never, none, neither, nor, nothing"]);
export const FRAMES: Lists<typeof frames> = listsOf(frames);
export const REFERENCES: Lists<typeof references> = listsOf(references);
export const VERBS: Lists<typeof verbs> = {
  ...listsOf(verbs, verbList),
  oftenPassive: wordList(verbs.oftenPassive),
  passiveWithObject: wordList(verbs.passiveWithObject),
  ofThings: wordList(verbs.ofThings),
  twoObjects: wordList(verbs.twoObjects),
};
export const KNOWN_VERBS: WordList = verbList(verbs.deeds, verbs.neverNouns, verbs.others, verbs.takeClauses);
