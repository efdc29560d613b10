import { type Notes, searchPassages } from "../answerer/index.ts";
import { type Manifest, type Passage, passageById } from "../notes/index.ts";
import { readNotes, type Sentence } from "../prover/index.ts";
import { memoize, splitSentences } from "../text/index.ts";
import { comesNear } from "./comes-near.ts";
import { isProperName, type Need } from "./need.ts";
import { bearsOn, type Reading, readHit } from "./reading.ts";

/** A sentence of the notes that bears on a requirement. */
export interface Match extends Reading {
  readonly sentence: Sentence;
  /** It is only on the subject of some part of the requirement. */
  readonly isNear: boolean;
}

const MOST_HITS = 16;

/** Words in different sentences of a passage are often about different things, so each sentence is searched alone. */
const sentencesOf = memoize((passage: Passage): Passage[] =>
  splitSentences(passage.text).map((text) => ({ ...passage, text })),
);
const allSentences = memoize(({ passages }: Manifest): Passage[] => passages.flatMap(sentencesOf));

/** Drafting and judging both search for each requirement. */
const searched = memoize((_manifest: Manifest) => new WeakMap<Need, Match[]>());

function search(need: Need, sentences: readonly Passage[]): Reading[] {
  const hits = searchPassages(need.terms, sentences, MOST_HITS);
  return hits.filter(({ held }) => held.length > 0).map((hit) => readHit(need, hit));
}

function toMatches(readings: readonly Reading[], isNear: boolean, { manifest, owner }: Notes): Match[] {
  const notes = readNotes(manifest.passages, owner);
  return readings.flatMap((reading) => {
    const sentence = notes.source(reading.passage.id)?.sentences.find(({ text }) => text === reading.passage.text);
    return sentence ? { sentence, isNear, ...reading } : [];
  });
}

/** The readings that bear on a requirement, or failing any, those that come near it. */
function closest(need: Need, readings: readonly Reading[], notes: Notes): Match[] {
  const close = readings.filter((reading) => bearsOn(need, reading));
  if (close.length > 0) return toMatches(close, false, notes);
  const near = readings.filter((reading) => comesNear(need, reading));
  return toMatches(near, true, notes);
}

/** The sentences anywhere in the notes that bear on a requirement, nearest first. */
export function searchMatches(need: Need, notes: Notes): Match[] {
  const known = searched(notes.manifest);
  const matches = known.get(need) ?? closest(need, search(need, allSentences(notes.manifest)), notes);
  known.set(need, matches);
  return matches;
}

/**
 * The sentences of the cited passages that bear on a requirement. A model may have seen a link that the words barely
 * show, so one term in common is enough, unless the requirement names something that the passage does not.
 */
export function citedMatches(need: Need, ids: readonly string[], notes: Notes): Match[] {
  const passages = [...new Set(ids)].flatMap((id) => passageById(notes.manifest, id) ?? []);
  return passages.flatMap((passage) => {
    const readings = search(need, sentencesOf(passage));
    const matches = closest(need, readings, notes);
    return matches.length > 0 || need.terms.some(isProperName) ? matches : toMatches(readings, true, notes);
  });
}
