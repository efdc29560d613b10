import { HEADING_SEPARATOR, type Manifest, type Passage } from "../notes/index.ts";
import { findTopics, isTelling, keyOf, readWords, searchKeys, type Word } from "../question/index.ts";
import { isYear, memoize, splitSentences } from "../text/index.ts";
import { readPeriod } from "../timeline/index.ts";
import { STRENGTH } from "./weights.ts";

/** A sentence, or the headings over a passage. */
export interface Part {
  readonly text: string;
  readonly words: readonly Word[];
  /** The keys of its words, with a space on each side of each, for finding phrases. */
  readonly keys: string;
  /** The name of a topic for each sign of one, with the strength of that sign. */
  readonly signs: readonly (readonly [topic: string, strength: number])[];
}

export interface Indexed {
  readonly position: number;
  readonly passage: Passage;
  /** Its `text` is the heading of the section. A "Label: value" line has its label as a heading too. */
  readonly heading: Part;
  readonly sentences: readonly Part[];
  /** The keys of its heading and text. */
  readonly keys: string;
  /** Every passage of its section, itself included. */
  readonly section: readonly Indexed[];
}

export interface NotesIndex {
  readonly entries: readonly Indexed[];
  /** A line of nothing but dates is no entry, and its id stands for the passage after it. */
  readonly byId: ReadonlyMap<string, Indexed>;
  /** How strongly each passage has a key. */
  readonly postings: ReadonlyMap<string, ReadonlyMap<Indexed, number>>;
  /** Its words, which are no typos when a visitor types them. */
  readonly lexicon: ReadonlySet<string>;
  /** The passage in which the profile sums the owner up. */
  readonly opening: Indexed | undefined;
}

const LABEL = /^[^:;.]{2,30}(?=: [^;]*$)/;
/** Shorter than this, a profile's first passage is a strapline and no summary. */
const SHORTEST_OPENING = 60;

export const padded = (words: readonly Word[]): string => ` ${keyOf(words)} `;

function topicsOfHeading(words: readonly Word[]): string[] {
  // "When can I start?" is the visitor's "When can she start?".
  const asAsked = words.map((word) => (/^(?:i|me|my)$/.test(word.text) ? { ...word, key: "she" } : word));
  // "Why are you leaving your current job?" is not about what that job is.
  const asked = findTopics("asks", asAsked).filter(({ from }) => words[0]?.text !== "why" || from === 0);
  // "AI tools" and "Contracts Administrator" are about something narrower than the topic.
  const found = [...asked, ...findTopics("heading", words)].filter(
    ({ from, to }) => ![!words[from]?.after && words[from - 1], words[to]].some((word) => word && isTelling(word)),
  );
  // "Not good at" is not "good at".
  return found
    .filter(({ from, to }) => !found.some((it) => it.from <= from && to <= it.to && it.to - it.from > to - from))
    .flatMap(({ topic }) => (topic.detail && words.length > 2 ? [] : topic.name));
}

/** The headings over a passage, of which those from `nearest` on stand directly over it. */
function readHeadings(path: readonly string[], nearest: number): Part & { strengths: Map<string, number> } {
  const parts = path.map(readWords);
  const [strengths, signs] = [new Map<string, number>(), new Map<string, number>()];
  for (const [depth, words] of parts.entries()) {
    const strength = depth >= nearest ? STRENGTH.title : 1;
    const topics = topicsOfHeading(words);
    // "Things I have not done" under "Skills" lists no skills.
    if (topics.includes("limits")) signs.clear();
    for (const topic of topics) signs.set(topic, strength);
    for (const key of searchKeys(words)) strengths.set(key, strength);
  }
  return {
    text: path[nearest] ?? "",
    words: parts.flat(),
    keys: parts.map(padded).join("|"),
    signs: [...signs],
    strengths,
  };
}

function readSentence(text: string): Part {
  const words = readWords(text);
  const said = new Map(findTopics("says", words).map(({ topic, from }) => [topic.name + words[from]?.key, topic.name]));
  const figures = new Set(words.flatMap(({ isFigure, key }) => (isFigure ? (isYear(key) ? "date" : "figure") : [])));
  return {
    text,
    words,
    keys: padded(words),
    signs: [...said.values(), ...figures].map((name) => [name, STRENGTH.said]),
  };
}

export const indexNotes: (manifest: Manifest) => NotesIndex = memoize(({ passages }: Manifest) => {
  const profile = passages.filter(({ file }) => file === "profile.md");
  // A heading over the whole profile is the owner's name, and someone called Baker need be no baker.
  const [ownerTitle, ...others] = new Set(profile.map(({ heading }) => heading.split(HEADING_SEPARATOR)[0]));
  const entries: Indexed[] = [];
  const sections = new Map<number, Indexed[]>();
  const headings = new Map<string, ReturnType<typeof readHeadings>>();
  const byId = new Map<string, Indexed>();
  const postings = new Map<string, Map<Indexed, number>>();
  const lexicon = new Set<string>();
  for (const [at, passage] of passages.entries()) {
    const isDates = passage.text.length < SHORTEST_OPENING && !/\p{L}/u.test(readPeriod(passage.text).rest);
    if (isDates && passages[at + 1]?.section === passage.section) continue;
    const path = [...passage.heading.split(HEADING_SEPARATOR), ...(LABEL.exec(passage.text) ?? [])];
    const telling = path.map((part) => (part === ownerTitle && !others[0] ? "" : part));
    const heading = headings.get(`${path}`) ?? readHeadings(telling, Math.max(0, passage.level - 1));
    headings.set(`${path}`, heading);
    const sentences = splitSentences(passage.text).map(readSentence);
    const keys = [heading, ...sentences].map((part) => part.keys).join("|");
    const section = sections.get(passage.section) ?? [];
    const entry = { position: entries.length, passage, heading, sentences, keys, section };
    sections.set(passage.section, section);
    for (const list of [section, entries]) list.push(entry);
    for (const { id } of passages.slice(Math.max(0, at - 1), at + 1)) if (!byId.has(id)) byId.set(id, entry);

    const words = sentences.flatMap((sentence) => sentence.words);
    const counts = new Map<string, number>();
    for (const key of searchKeys(words)) counts.set(key, (counts.get(key) ?? 0) + 1);
    for (const key of new Set([...heading.strengths.keys(), ...counts.keys()])) {
      const count = counts.get(key) ?? 0;
      // BM25's weight, flattened, because a passage that has a word once holds it nearly as well as any.
      const inText = count && 0.5 + count / (count + 0.5 + words.length / STRENGTH.longPassage);
      postings.set(key, (postings.get(key) ?? new Map()).set(entry, Math.max(inText, heading.strengths.get(key) ?? 0)));
    }
    for (const { text } of [...heading.words, ...words]) lexicon.add(text);
  }
  // Further down, the first long passage is some deed in a job.
  const opening =
    profile.slice(0, 3).find(({ text, kind }) => text.length > SHORTEST_OPENING && kind === profile[0]?.kind) ??
    profile[0];
  return { entries, byId, postings, lexicon, opening: byId.get(opening?.id ?? "") };
});

export function entriesWith({ byId }: NotesIndex, ids: readonly string[] = []): Indexed[] {
  return [...new Set(ids.flatMap((id) => byId.get(id) ?? []))];
}

/**
 * The passages that have a word or a phrase, and how strongly. A search library gives one score for a whole query,
 * but an answer is judged term by term.
 */
export function findKey({ postings }: NotesIndex, key: string): [Indexed, number][] {
  const [rarest = [], second] = key
    .split(" ")
    .map((part) => postings.get(part) ?? new Map<Indexed, number>())
    .sort((a, b) => a.size - b.size);
  return second ? [...rarest].filter(([entry]) => entry.keys.includes(` ${key} `)) : [...rarest];
}

/** From near 0 for what is in every passage to 1 for what is in a single passage or none. */
export function rarityOf(holders: number, { entries }: NotesIndex): number {
  const idf = (count: number): number => Math.log(1 + (entries.length + 1) / (count + 0.5));
  return idf(Math.max(holders, 1)) / idf(1);
}
