import {
  isContent,
  isOrdinary,
  isTelling,
  keyOf,
  lookUp,
  readWords,
  type Term,
  type Topic,
} from "../question/index.ts";
import { memoize, memoizeWords, stemOf } from "../text/index.ts";
import { findKey, type Indexed, type NotesIndex, rarityOf } from "./notes-index.ts";
import { STRENGTH } from "./weights.ts";

/** Where the notes have a term. */
export interface Match {
  /** By position. */
  readonly strengths: Float32Array;
  /** The strengths without words that are merely similar. */
  readonly strict: Float32Array;
  readonly rarity: number;
  /** The keys by which a passage may hold it. */
  readonly forms: readonly string[];
}

/** The strongest sign decides whether a passage answers a topic. The others only order the answers. */
function topicStrength(entry: Indexed, topic: Topic, index: NotesIndex): number {
  const { heading, labelled, sentences, passage } = entry;
  const inFile = passage.file === `${topic.file}.md`;
  const opens = topic.opening === true && entry === index.opening;
  const said = sentences
    .flatMap(({ topics }) => topics.filter((other) => other === topic))
    .slice(0, topic.detail ? 2 : 3);
  const signs = [
    ...said.map(() => STRENGTH.topicSaid),
    labelled.includes(topic) ? STRENGTH.topicInTitle : (heading.topics.get(topic) ?? 0),
    inFile && topic.anywhere ? STRENGTH.held : 0,
    opens && !topic.says ? STRENGTH.topicSaid : 0,
  ].filter(Boolean);
  const lean = (inFile ? STRENGTH.topicFile : 0) + (opens ? STRENGTH.topicOpening : 0);
  if (signs.length === 0) return opens ? STRENGTH.partly : lean;
  return Math.max(...signs) + STRENGTH.furtherSign * (signs.length - 1) + lean;
}

/** "Healthcare" as "health care". */
function apart({ lexicon }: NotesIndex, { words: [word] }: Term): string[] {
  const text = word?.text ?? "";
  if (!/^[a-z]{5,24}$/.test(text)) return [];
  return [...text.slice(0, -2)].flatMap((_, at) =>
    lexicon.has(text.slice(0, at)) ? keyOf(readWords(`${text.slice(0, at)} ${text.slice(at)}`)) : [],
  );
}

/** The doer and the deed, which the stemmer leaves apart: "teacher" and "teach", "mentorship" and "mentor". */
function kin(key: string): string[] {
  const root = key.replace(/(?<=[a-z]{4})(?:er|or|ist|ship|ership)$/, "");
  return root.length < 4 ? [] : ["", "er", "or", "ist", "ship"].map((ending) => root + ending);
}

const keysStarting = memoize(({ postings }: NotesIndex) =>
  memoizeWords((start) => [...postings.keys()].filter((key) => key.startsWith(start))),
);

/** Keys that begin as this one does, or that it begins with: "butchery" and "butchered", "orthos" and "orthopedic". */
function sharingStart(index: NotesIndex, key: string): string[] {
  if (!/^[a-z]{5,}$/.test(key)) return [];
  const start = key.slice(0, Math.max(6, key.length - 3));
  return keysStarting(index)(key.slice(0, 5)).filter((other) => other.startsWith(start) || key.startsWith(other));
}

/** The first letters of each passage's words, with and without those of "of" and "and". Capitals stay capitals. */
const outlinesOf = memoize(({ entries }: NotesIndex) =>
  entries.map(({ heading, passage }) => {
    const text = `${heading.title}. ${passage.text}`.replace(/\b(?:the|an?|with|was|is|I|to|in|at|on|my|we)\b/g, ".");
    const outline = (words: string): string => words.replace(/(\p{L})[\p{L}'’]*[ -]?/gu, "$1");
    return `${outline(text)} ${outline(text.replace(/\b(?:of|and|for) /g, ""))}`;
  }),
);

/** "NMC" is held by "Nursing and Midwifery Council". "BOQ" only comes near "bills of quantities", which may be chance. */
function byInitials(index: NotesIndex, { words: [word], kind }: Term): [position: number, strength: number][] {
  const letters = word?.text.replace("&", "a") ?? "";
  if (kind !== "name" || !/^[a-z]{3,5}$/.test(letters) || isOrdinary(letters)) return [];
  return outlinesOf(index).flatMap((outline, at): [number, number][] => {
    if (outline.includes(letters.toUpperCase())) return [[at, STRENGTH.example]];
    return /^\p{Lu}{2}|&/u.test(word?.typed ?? "") && outline.toLowerCase().includes(letters)
      ? [[at, STRENGTH.partly]]
      : [];
  });
}

function findTerm(index: NotesIndex, term: Term): Match {
  const { key, topic, kind } = term;
  const strengths = Float32Array.from(index.entries, (entry) => (topic ? topicStrength(entry, topic, index) : 0));
  const raise = (keys: readonly string[], scale: (strength: number) => number): void => {
    for (const each of keys)
      for (const [at, strength] of findKey(index, each)) strengths[at] = Math.max(strengths[at] ?? 0, scale(strength));
  };
  const holders = (): number => strengths.reduce((count, strength) => count + Number(strength >= STRENGTH.held), 0);
  const { same = [], similar = [], examples = [], related = [] } = lookUp(key) ?? {};
  const names = topic ? [] : [key, ...same, ...apart(index, term)];
  raise(names, (strength) => strength);
  const literal = holders();
  if (literal === 0 && !topic) for (const [at, strength] of byInitials(index, term)) strengths[at] = strength;

  // A passage with all the words of a phrase holds it, and one with some is near.
  const parts = term.words.length > 1 || topic ? term.words.filter(topic ? isTelling : isContent) : [];
  const counts = new Map<number, number>();
  for (const part of parts) for (const at of findKey(index, part.key).keys()) counts.set(at, (counts.get(at) ?? 0) + 1);
  for (const [at, count] of topic?.detail ? [] : counts) {
    const [before = 0, share] = [strengths[at], count / parts.length];
    const byParts = count > 1 && share === 1 ? STRENGTH.similar : STRENGTH.partly * share;
    strengths[at] = before >= STRENGTH.held ? before + STRENGTH.furtherSign * share : Math.max(before, byParts);
  }
  raise(examples, (strength) => Math.max(STRENGTH.held, STRENGTH.example * strength));
  const strict = strengths.slice();
  const others = topic ? [] : [...similar, ...kin(key)];
  raise(others, (strength) =>
    kind === "name" ? STRENGTH.related : Math.max(STRENGTH.held, STRENGTH.similar * strength),
  );
  raise(related, () => STRENGTH.related);
  raise(sharingStart(index, key), () => STRENGTH.partly);

  const forms = [...names, ...examples, ...(kind === "name" ? [] : others), ...parts.map((part) => part.key)];
  // A rare word with many common stand-ins is less telling than its own count suggests.
  const rarity = rarityOf(Math.sqrt(Math.max(literal, 1) * holders()), index);
  return {
    strengths,
    strict,
    rarity,
    forms: forms.map((form) => ` ${form.startsWith("=") ? stemOf(form.slice(1)) : form} `),
  };
}

const matchesIn = memoize((index: NotesIndex) => memoize((term: Term) => findTerm(index, term)));

export const matchTerm = (index: NotesIndex, term: Term): Match => matchesIn(index)(term);

export function holds(index: NotesIndex, position: number, term: Term): boolean {
  return (matchTerm(index, term).strengths[position] ?? 0) >= STRENGTH.held;
}

/** Whether some keys, as the index pads them, have a term in any of its forms. */
export function hasTerm(index: NotesIndex, keys: string, term: Term): boolean {
  return matchTerm(index, term).forms.some((form) => keys.includes(form));
}
