import { HEADING_SEPARATOR, type Passage } from "../notes/index.ts";
import {
  isOrdinary,
  keyOf,
  type Lexicon,
  lineOf,
  readWords,
  TOOL_NAMES,
  toolKey,
  type Word,
} from "../question/index.ts";
import { foldText, memoize } from "../text/index.ts";

/** The passages under one heading. */
export interface Section {
  readonly file: string;
  /** The last heading of the path. */
  readonly title: string;
  /** The title as question patterns read it. */
  readonly line: string;
  /** Each heading of the path as topic patterns read it, the title first. */
  readonly headings: readonly string[];
  readonly members: number[];
}

export interface Indexed {
  readonly passage: Passage;
  readonly section: Section;
  /** The text as topic patterns read it. */
  readonly folded: string;
  /** The label of a "Label: value" line, likewise, or "". */
  readonly label: string;
  /** The keys of the words of its heading and text, in order, for finding phrases. */
  readonly keys: string;
}

/** How strongly each passage, by position, has a word: about 1 for one use in a passage of usual length. */
export type Postings = ReadonlyMap<number, number>;

export interface NotesIndex {
  readonly entries: readonly Indexed[];
  readonly sections: readonly Section[];
  readonly positions: ReadonlyMap<string, number>;
  readonly postings: ReadonlyMap<string, Postings>;
  readonly lexicon: Lexicon;
}

const USUAL_WORDS = 40;
const IN_OUTER_HEADING = 0.75;
/** "Base" in "Base: Leeds" is a heading in all but form. */
const LABEL = /^[^:;.]{2,30}(?=: [^;]*$)/;
const IN_LABEL = 1.3;

const fold = (text: string): string => foldText(text).replaceAll("-", " ");

/** "Nursing and Midwifery Council" is also filed as "nmc". */
function initialsIn(words: readonly Word[]): string[] {
  const outline = words.map(
    ({ typed, text, afterComma }) =>
      `${afterComma ? " " : ""}${/^\p{Lu}\p{Ll}{2}/u.test(typed) ? text[0] : /^(?:and|of|for)$/.test(text) ? "" : " "}`,
  );
  return (outline.join("").match(/\S{3,}/g) ?? []).filter((initials) => !isOrdinary(initials));
}

function countKeys(words: readonly Word[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { key, text, typed } of words) {
    counts.set(key, (counts.get(key) ?? 0) + 1);
    // Of the tools, only Go is commoner as a word than as a name.
    if (TOOL_NAMES.has(text) && (text !== "go" || /^G|lang$/.test(typed)))
      counts.set(toolKey(text), counts.get(key) ?? 1);
  }
  for (const key of initialsIn(words)) counts.set(key, counts.get(key) ?? 1);
  return counts;
}

/** BM25's weight for a word's count, flattened, because a passage that has a word once holds it as well as any. */
const inText = (count: number, length: number): number => 0.5 + count / (count + 0.5 + (0.5 * length) / USUAL_WORDS);

function readHeading(
  { file, heading }: Passage,
  ownerTitle: string | undefined,
): { section: Section; words: Word[]; strengths: Map<string, number> } {
  const path = heading.split(HEADING_SEPARATOR).reverse();
  const title = path[0] ?? "";
  const telling = path.filter((part) => part !== ownerTitle);
  const titleWords = readWords(telling[0] ?? "");
  const words = readWords(telling.toReversed().join(". "));
  const strengths = new Map([...countKeys(words).keys()].map((key) => [key, IN_OUTER_HEADING]));
  // A word says more of a short title than of a long one.
  for (const key of countKeys(titleWords).keys()) strengths.set(key, 1.05 + 0.4 / titleWords.length);
  return {
    section: { file, title, line: lineOf(titleWords), headings: path.map(fold), members: [] },
    words,
    strengths,
  };
}

/** A heading over the whole profile is the owner's name, and someone called Baker need be no baker. */
function titleOfProfile(passages: readonly Passage[]): string | undefined {
  const profile = passages.filter(({ file }) => file.toLowerCase() === "profile.md");
  const titles = new Set(profile.map(({ heading }) => heading.split(HEADING_SEPARATOR)[0]));
  return titles.size === 1 ? [...titles][0] : undefined;
}

export const indexNotes: (passages: readonly Passage[]) => NotesIndex = memoize((passages) => {
  const headings = new Map<string, ReturnType<typeof readHeading>>();
  const postings = new Map<string, Map<number, number>>();
  const lexicon = new Set<string>();
  const ownerTitle = titleOfProfile(passages);
  const entries = passages.map((passage, position) => {
    const place = `${passage.file}\n${passage.heading}`;
    const heading = headings.get(place) ?? readHeading(passage, ownerTitle);
    headings.set(place, heading);
    heading.section.members.push(position);

    const words = readWords(passage.text);
    const strengths = new Map(heading.strengths);
    for (const [key, count] of countKeys(words)) {
      const [text, title] = [inText(count, words.length), strengths.get(key) ?? 0];
      strengths.set(key, Math.max(text, title) + 0.12 * Math.min(text, title));
    }
    const label = LABEL.exec(passage.text)?.[0] ?? "";
    for (const { key } of readWords(label)) strengths.set(key, Math.max(strengths.get(key) ?? 0, IN_LABEL));
    for (const [key, strength] of strengths)
      postings.set(key, (postings.get(key) ?? new Map()).set(position, strength));
    for (const { text } of [...heading.words, ...words]) lexicon.add(text);
    return {
      passage,
      section: heading.section,
      folded: fold(passage.text),
      label: fold(label),
      keys: ` ${keyOf(heading.words)} | ${keyOf(words)} `,
    };
  });
  const sections = [...headings.values()].map(({ section }) => section);
  return {
    entries,
    sections,
    postings,
    lexicon,
    positions: new Map(passages.map(({ id }, position) => [id, position])),
  };
});

const NOWHERE: Postings = new Map();

/** Where a word or a phrase occurs. */
export function findKey(index: NotesIndex, key: string): Postings {
  if (!key.includes(" ")) return index.postings.get(key) ?? NOWHERE;
  const rarest = key
    .split(" ")
    .map((part) => findKey(index, part))
    .reduce((a, b) => (b.size < a.size ? b : a));
  if (rarest.size === 0) return NOWHERE;
  const padded = ` ${key} `;
  const found = new Map<number, number>();
  for (const [position, strength] of rarest)
    if (index.entries[position]?.keys.includes(padded)) found.set(position, strength);
  return found;
}

/** From near 0 for what is in every passage to 1 for what is in a single passage or none. */
export function rarityOf(holders: number, { entries }: NotesIndex): number {
  const idf = (count: number): number => Math.log(1 + (entries.length + 1) / (count + 0.5));
  return idf(Math.max(holders, 1)) / idf(1);
}
