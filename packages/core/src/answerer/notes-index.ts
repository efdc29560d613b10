import { HEADING_SEPARATOR, type Manifest, type Passage } from "../notes/index.ts";
import {
  findTopics,
  isTelling,
  keyOf,
  type Lexicon,
  readWords,
  TOOL_NAMES,
  TOPICS,
  type Topic,
  toolKey,
  type Word,
} from "../question/index.ts";
import { isYear, memoize, splitSentences } from "../text/index.ts";
import { readPeriod } from "../timeline/index.ts";
import { ownWords } from "./own-work.ts";
import { STRENGTH } from "./weights.ts";

export interface Sentence {
  readonly text: string;
  readonly words: readonly Word[];
  /** The keys of its words, with a space on each side of each, for finding phrases. */
  readonly keys: string;
  /** A topic for each phrase of it that answers one. */
  readonly topics: readonly Topic[];
}

export interface Heading {
  /** The heading of its section. */
  readonly title: string;
  readonly keys: string;
  readonly strengths: ReadonlyMap<string, number>;
  readonly topics: ReadonlyMap<Topic, number>;
}

export interface Indexed {
  readonly passage: Passage;
  readonly heading: Heading;
  readonly sentences: readonly Sentence[];
  /** The topics of the label in a "Label: value" line. */
  readonly labelled: readonly Topic[];
  /** The keys of its heading and text, and of those without the clauses about other people. */
  readonly keys: string;
  readonly ownKeys: string;
  /** Whether it is a line of nothing but dates, which says nothing about the subject of its heading. */
  readonly isDates: boolean;
  /** The positions of the passages of its section, without such lines. */
  readonly section: readonly number[];
}

/** How strongly each passage, by position, has a word. */
export type Postings = ReadonlyMap<number, number>;

export interface NotesIndex {
  readonly entries: readonly Indexed[];
  readonly positions: ReadonlyMap<string, number>;
  readonly postings: ReadonlyMap<string, Postings>;
  readonly lexicon: Lexicon;
  /** The passage in which the profile sums the owner up. */
  readonly opening: Indexed | undefined;
}

const USUAL_WORDS = 40;
/** "Base" in "Base: Leeds" is a heading in all but form. */
const LABEL = /^[^:;.]{2,30}(?=: [^;]*$)/;
/** Shorter than this, a profile's first passage is a strapline and no summary. */
const SHORTEST_OPENING = 60;
/** A longer title is a sentence, which has many words in passing. */
const LONGEST_TITLE = 8;

const padded = (words: readonly Word[]): string => ` ${keyOf(words)} `;

function keysIn(words: readonly Word[]): string[] {
  // Of the tools, only Go is commoner as a word than as a name.
  const tools = words.filter(({ text, typed }) => TOOL_NAMES.has(text) && (text !== "go" || /^G|lang$/.test(typed)));
  return [...words.map(({ key }) => key), ...tools.map(({ text }) => toolKey(text))];
}

/** The last `titles` parts of the path stand directly over the passage: its section's heading, and any lead-in. */
function readHeading(path: readonly string[], titles: number): Heading {
  const parts = path.map(readWords);
  const strengths = new Map<string, number>();
  const topics = new Map<Topic, number>();
  for (const [depth, words] of parts.entries()) {
    const isTitle =
      depth >= parts.length - titles && (words.length <= LONGEST_TITLE || /[?)]$/.test(path[depth] ?? ""));
    for (const key of keysIn(words)) strengths.set(key, isTitle ? STRENGTH.title : STRENGTH.outerHeading);
    // "Why are you leaving your current job?" is not about what that job is.
    const asked = findTopics("asks", words).filter(({ from }) => words[0]?.text !== "why" || from === 0);
    const headed = findTopics("heading", words);
    // "Things I have not done" under "Skills" lists no skills.
    if (headed.some(({ topic }) => topic.name === "limits")) topics.clear();
    for (const { topic, from, to } of [...asked, ...headed]) {
      // "AI tools" and "Contracts Administrator" are about something narrower than the topic.
      const isNarrower = [words[from - 1], words[to]].some((word) => word && isTelling(word));
      if (!isNarrower && (!topic.detail || words.length < 3))
        topics.set(topic, isTitle ? STRENGTH.topicInTitle : STRENGTH.outerHeading);
    }
  }
  return { title: path.at(-titles) ?? "", keys: parts.map(padded).join("|"), strengths, topics };
}

function readSentence(text: string): Sentence {
  const words = readWords(text);
  const found = new Map(
    findTopics("says", words).map(({ topic, from }) => [`${topic.name} ${words[from]?.key}`, topic]),
  );
  const figures = words.flatMap(({ isFigure, key }) => (isFigure && TOPICS.get(isYear(key) ? "date" : "figure")) || []);
  return { text, words, keys: padded(words), topics: [...found.values(), ...new Set(figures)] };
}

/** BM25's weight for a word's count, flattened, because a passage that has a word once holds it as well as any. */
const inText = (count: number, length: number): number => 0.5 + count / (count + 0.5 + (0.5 * length) / USUAL_WORDS);

function strengthsOf(heading: Heading, words: readonly Word[], label: readonly Word[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of keysIn(words)) counts.set(key, (counts.get(key) ?? 0) + 1);
  const strengths = new Map(heading.strengths);
  for (const [key, count] of counts) strengths.set(key, Math.max(inText(count, words.length), strengths.get(key) ?? 0));
  for (const key of keysIn(label)) strengths.set(key, STRENGTH.title);
  return strengths;
}

export const indexNotes: (manifest: Manifest) => NotesIndex = memoize(({ passages }: Manifest) => {
  const profile = passages.filter(({ file }) => file === "profile.md");
  // A heading over the whole profile is the owner's name, and someone called Baker need be no baker.
  const titles = new Set(profile.map(({ heading }) => heading.split(HEADING_SEPARATOR)[0]));
  const [ownerTitle] = titles.size === 1 ? titles : [];
  const headings = new Map<string, Heading>();
  const sections = new Map<number, number[]>();
  const postings = new Map<string, Map<number, number>>();
  const lexicon = new Set<string>();

  const entries = passages.map((passage, position): Indexed => {
    const path = passage.heading.split(HEADING_SEPARATOR);
    const telling = path.filter((part) => part !== ownerTitle);
    const section = sections.get(passage.section) ?? [];
    sections.set(passage.section, section);
    if (!headings.has(passage.heading)) {
      headings.set(passage.heading, readHeading(telling, path.length - passage.level + 1));
      for (const { text } of readWords(passage.heading)) lexicon.add(text);
    }
    const isDates = !/\p{L}/u.test(readPeriod(passage.text).rest);
    const own = headings.get(passage.heading) as Heading;
    const heading = isDates ? { ...readHeading([], 1), title: own.title } : own;
    if (!isDates) section.push(position);

    const sentences = splitSentences(passage.text).map(readSentence);
    const words = sentences.flatMap((sentence) => sentence.words);
    const label = readWords(LABEL.exec(passage.text)?.[0] ?? "");
    for (const [key, strength] of strengthsOf(heading, words, label))
      postings.set(key, (postings.get(key) ?? new Map()).set(position, strength));
    for (const { text } of words) lexicon.add(text);
    const keys = [heading.keys, ...sentences.map((sentence) => sentence.keys)].join("|");
    const labelled = findTopics("heading", label).map(({ topic }) => topic);
    const ownKeys = [heading.keys, ...sentences.map((each) => padded(ownWords(each.words, ownerTitle)))].join("|");
    return { passage, heading, sentences, labelled, keys, ownKeys, isDates, section };
  });
  const positions = new Map(passages.map(({ id }, position) => [id, position]));
  const opening = profile.find(({ text }) => text.length > SHORTEST_OPENING) ?? profile[0];
  return { entries, positions, postings, lexicon, opening: entries[positions.get(opening?.id ?? "") ?? -1] };
});

export function entriesWith({ positions, entries }: NotesIndex, ids: readonly string[] = []): Indexed[] {
  return ids.flatMap((id) => entries[positions.get(id) ?? -1] ?? []);
}

const NOWHERE: Postings = new Map();

/** Where a word or a phrase occurs. */
export function findKey(index: NotesIndex, key: string): Postings {
  if (!key.includes(" ")) return index.postings.get(key) ?? NOWHERE;
  const rarest = key
    .split(" ")
    .map((part) => findKey(index, part))
    .reduce((a, b) => (b.size < a.size ? b : a));
  return rarest.size === 0
    ? NOWHERE
    : new Map([...rarest].filter(([at]) => index.entries[at]?.keys.includes(` ${key} `)));
}

/** From near 0 for what is in every passage to 1 for what is in a single passage or none. */
export function rarityOf(holders: number, { entries }: NotesIndex): number {
  const idf = (count: number): number => Math.log(1 + (entries.length + 1) / (count + 0.5));
  return idf(Math.max(holders, 1)) / idf(1);
}
