import { type Notes, searchPassages } from "../answerer/index.ts";
import { type Manifest, type Passage, passageById } from "../notes/index.ts";
import { readNotes, type Sentence } from "../prover/index.ts";
import { memoize, splitSentences } from "../text/index.ts";
import { comesNear, isScattered } from "./comes-near.ts";
import { isProperName, type Need } from "./need.ts";
import { findSubject } from "./on-subject.ts";
import { bearsOn, type Reading, readHit } from "./reading.ts";

/** A sentence of the notes that bears on a requirement. */
export interface Match extends Reading {
  readonly sentence: Sentence;
  /** It is only on the subject of some part of the requirement. */
  readonly isNear: boolean;
}

const MOST_HITS = 16;
/** The share of the nearest passage's score under which another is on a different subject. */
const ON_SUBJECT = 0.85;

/** Words in different sentences of a passage are often about different things, so each sentence is searched alone. */
const allSentences = memoize(({ passages }: Manifest): Passage[] =>
  passages.flatMap((passage) => splitSentences(passage.text).map((text) => ({ ...passage, text }))),
);

/** Drafting and judging both search for each requirement. */
const searched = memoize((_manifest: Manifest) => new WeakMap<Need, Match[]>());

function search(need: Need, { manifest }: Notes, within?: Passage): Reading[] {
  const hits = searchPassages(need.terms, allSentences(manifest), MOST_HITS, within?.id);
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

/** The sentences that have a requirement's words, checked against the passages that are on its subject. */
function findMatches(need: Need, notes: Notes): Match[] {
  const matches = closest(need, search(need, notes), notes);
  if (matches.some(({ isNear, whole }) => !isNear && whole.length === need.phrases.length)) return matches;

  const { nearest, clearest } = findSubject(need, notes);
  const scoreOf = ({ passage }: Match): number => nearest.find((hit) => hit.passage.id === passage.id)?.score ?? 0;
  const least = ON_SUBJECT * (nearest[0]?.score ?? 0);
  // A name speaks for itself, but a sentence with some ordinary words may be about anything.
  const kept = matches.filter((match) => match.stated.some(isProperName) || scoreOf(match) >= least);
  if (kept.some(({ isNear }) => !isNear) || !clearest) return kept;
  const readings = search(need, notes, clearest.passage).filter((reading) => !isScattered(need, reading));
  return toMatches(readings, true, notes);
}

/** The sentences anywhere in the notes that bear on a requirement, nearest first. */
export function searchMatches(need: Need, notes: Notes): Match[] {
  const known = searched(notes.manifest);
  const matches = known.get(need) ?? findMatches(need, notes);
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
    const readings = search(need, notes, passage);
    const matches = closest(need, readings, notes);
    return matches.length > 0 || need.terms.some(isProperName) ? matches : toMatches(readings, true, notes);
  });
}
