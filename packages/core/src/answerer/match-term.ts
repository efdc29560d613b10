import { keyOf, lookUp, readWords, type Term } from "../question/index.ts";
import { memoize } from "../text/index.ts";
import { spelledOut } from "./match-initials.ts";
import { longForms } from "./match-short-forms.ts";
import { HELD, matchTopic } from "./match-topic.ts";
import { findKey, type NotesIndex, rarityOf } from "./notes-index.ts";

/** Where the notes have a term. */
export interface Match {
  /** By position. From `HELD` up, the passage holds the term. */
  readonly strengths: Float32Array;
  /** From near 0 for a term that is everywhere to 1 for one that is in a single passage or none. */
  readonly rarity: number;
  /** The strengths without words that are merely similar. */
  readonly strict: Float32Array;
  /** The passages that may have it in a longer form, or in plain words. That is too unsure to answer by. */
  readonly implied: readonly number[];
}

const SIMILAR = 0.68;
const EXAMPLE = 0.8;
const RELATED = 0.3;
/** Initials and clipped words can fit by chance, so they bring a passage near and no further. */
const SPELLED_OUT = 0.6;
/** Four of them seldom do. */
const LONG_INITIALS = /^[A-Z]{4,}$/;
const SAME_START = 0.55;
const NEIGHBOUR = 0.22;
const SHORT_SECTION = 5;
const REMEMBERED_MATCHES = 2000;

const matches = memoize((_index: NotesIndex) => new Map<string, Match>());
const topics = memoize((_index: NotesIndex) => new Map<string, Float32Array>());

function ofTopic(index: NotesIndex, { key, topic }: Term): Float32Array {
  if (!topic) return new Float32Array(index.entries.length);
  const found = topics(index).get(key) ?? matchTopic(index, topic);
  topics(index).set(key, found);
  return found.slice();
}

/** A passage with all the words of a phrase holds it. One with some is near, as is one with "leave" for "why leave". */
function addParts(strengths: Float32Array, index: NotesIndex, parts: readonly string[]): void {
  const counts = new Map<number, number>();
  for (const part of parts) for (const at of findKey(index, part).keys()) counts.set(at, (counts.get(at) ?? 0) + 1);
  for (const [at, count] of counts) {
    const before = strengths[at] ?? 0;
    const share = count / parts.length;
    strengths[at] =
      before >= HELD ? before + 0.2 * share : Math.max(before, count > 1 && share === 1 ? 0.7 : 0.5 * share);
  }
}

/** The paragraphs of a short section share a subject, which only one of them may name. */
function addNeighbours(strengths: Float32Array, { sections }: NotesIndex): void {
  for (const { members } of sections) {
    if (members.length > SHORT_SECTION || !members.some((at) => (strengths[at] ?? 0) > 0.8)) continue;
    for (const at of members) strengths[at] = Math.max(strengths[at] ?? 0, NEIGHBOUR);
  }
}

/** "Healthcare" as "health care". */
function otherSpellings({ lexicon }: NotesIndex, { text, key }: Term): string[] {
  const word = text.toLowerCase();
  if (!/^[a-z]{5,24}$/.test(word) || key.startsWith("#")) return [];
  return [...word].flatMap((_, at) =>
    lexicon.has(word.slice(0, at)) && word.length - at > 2
      ? keyOf(readWords(`${word.slice(0, at)} ${word.slice(at)}`))
      : [],
  );
}

/** The doer and the deed, which the stemmer leaves apart: "teacher" and "teach", "mentorship" and "mentor". */
function kin(key: string): string[] {
  const root = key.replace(/(?<=[a-z]{4})(?:er|or|ist|ship|ership)$/, "");
  return root.length < 4 ? [] : ["", "er", "or", "ist", "ship"].map((ending) => root + ending);
}

const keysByStart = memoize(({ postings }: NotesIndex) => {
  const shelves = new Map<string, string[]>();
  for (const key of postings.keys()) if (!shelves.get(key.slice(0, 5))?.push(key)) shelves.set(key.slice(0, 5), [key]);
  return shelves;
});

/** Keys that begin as this one does, or that it begins with: "butchery" and "butchered", "orthos" and "orthopedic". */
function sharingStart(index: NotesIndex, key: string): string[] {
  const root = key.replace(/_$/, "");
  if (!/^[a-z]{5,}$/.test(root)) return [];
  const start = root.slice(0, Math.max(6, root.length - 3));
  return (keysByStart(index).get(root.slice(0, 5)) ?? []).filter(
    (other) => other.startsWith(start) || root.startsWith(other),
  );
}

function findTerm(index: NotesIndex, term: Term): Match {
  const strengths = ofTopic(index, term);
  const raise = (keys: readonly string[], scale: (strength: number) => number): void => {
    for (const key of keys)
      for (const [at, strength] of findKey(index, key)) strengths[at] = Math.max(strengths[at] ?? 0, scale(strength));
  };
  const holders = (): number => strengths.reduce((count, strength) => count + Number(strength >= HELD), 0);
  const { same = [], similar = [], examples = [], related = [], plain = [] } = lookUp(term.key) ?? {};

  raise([term.key, ...same, ...otherSpellings(index, term)], (strength) => strength);
  const literal = holders();
  const longer = longForms(index, term).map((word) => keyOf(readWords(word)));
  const runs = spelledOut(index, term);
  const implied = [...runs, ...[...longer, ...plain].flatMap((key) => [...findKey(index, key).keys()])];
  if (literal === 0) {
    for (const at of implied) strengths[at] = SPELLED_OUT;
    if (LONG_INITIALS.test(term.text) && runs.length === 1) for (const at of runs) strengths[at] = EXAMPLE;
  }
  addParts(strengths, index, term.parts);
  raise(examples, (strength) => Math.max(HELD, EXAMPLE * strength));
  const strict = strengths.slice();
  raise([...similar, ...kin(term.key)], (strength) =>
    term.weight === "distinctive" ? RELATED : Math.max(HELD, SIMILAR * strength),
  );
  raise(related, () => RELATED);
  raise(sharingStart(index, term.key), () => SAME_START);
  if (!term.topic) addNeighbours(strengths, index);
  // A rare word with many common stand-ins is less telling than its own count suggests.
  return { strengths, strict, implied, rarity: rarityOf(Math.sqrt(Math.max(literal, 1) * holders()), index) };
}

const identityOf = memoize(({ weight, key, parts, text }: Term) => `${weight} ${key} ${parts} ${text.toLowerCase()}`);

export function matchTerm(index: NotesIndex, term: Term): Match {
  const known = matches(index);
  const key = identityOf(term);
  const remembered = known.get(key);
  if (remembered) return remembered;
  const match = findTerm(index, term);
  if (known.size >= REMEMBERED_MATCHES) known.clear();
  if (key.length < 200) known.set(key, match);
  return match;
}

export function holds(index: NotesIndex, position: number, term: Term): boolean {
  return (matchTerm(index, term).strengths[position] ?? 0) >= HELD;
}
