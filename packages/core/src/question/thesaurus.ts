import { memoizeWords, stemOf } from "../text/index.ts";
import lists from "./thesaurus.json";
import { fileGroups, type Group, keysIn } from "./word-groups.ts";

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
  /** How an abbreviated practice is told in plain words: "scanned" for "OCR". They may also mean something else. */
  readonly plain: readonly string[];
}

function readPair(line: string): { kind: Group; examples: Group } {
  const [kind = "", examples = ""] = line.split(": ");
  return { kind: { line: kind }, examples: { line: examples } };
}

const KINDS = lists.kinds.map(readPair);
const sameAs = fileGroups(lists.same.map((line) => ({ line })));
const similarTo = fileGroups(lists.similar.map((line) => ({ line })));
const kindsNamed = fileGroups(KINDS.map((pair) => ({ ...pair, ...pair.kind })));
const kindsWith = fileGroups(KINDS.map((pair) => ({ ...pair, ...pair.examples })));
const practicesNamed = fileGroups(lists.practices.map(readPair).map((pair) => ({ ...pair, ...pair.kind })));
const SHELVES = [practicesNamed, sameAs, similarTo, kindsNamed, kindsWith];

function namesOf(key: string): readonly string[] {
  const same = sameAs(key).flatMap(keysIn);
  return same.length > 0 ? same : [key];
}

const everyNameIn = (groups: readonly Group[]): string[] => [...new Set(groups.flatMap(keysIn))].flatMap(namesOf);

function readEntry(key: string): Entry | undefined {
  if (SHELVES.every((find) => find(key).length === 0)) return undefined;
  const names = namesOf(key);
  return {
    same: sameAs(key).flatMap(keysIn),
    similar: everyNameIn(names.flatMap(similarTo)),
    examples: everyNameIn(names.flatMap(kindsNamed).map(({ examples }) => examples)),
    plain: names.flatMap(practicesNamed).flatMap(({ examples }) => keysIn(examples)),
    related: everyNameIn(names.flatMap(kindsWith).flatMap(({ kind, examples }) => [kind, examples])),
  };
}

export const lookUp: (termKey: string) => Entry | undefined = memoizeWords((key) =>
  readEntry(key.startsWith("=") ? stemOf(key.slice(1)) : key),
);

export const thesaurusWords = (): string[] =>
  Object.values(lists)
    .flat()
    .join(" ")
    .match(/[a-z]{3,}/g) ?? [];
