import type { Passage } from "../notes/index.ts";
import { readNotes, withCaveats } from "../prover/index.ts";
import type { Term } from "../question/index.ts";
import { memoize, splitSentences } from "../text/index.ts";
import type { DialStop } from "../turn/index.ts";
import type { Answer } from "./answer-ask.ts";
import { type Indexed, indexNotes, type NotesIndex } from "./notes-index.ts";
import { rank } from "./rank.ts";
import type { Notes } from "./search-notes.ts";

/** A passage to quote, and the run of its sentences if not all. */
export interface Excerpt {
  readonly passage: Passage;
  readonly sentences?: readonly string[];
}

/** What was found for a message. */
export interface Found extends Notes {
  readonly answers: readonly Answer[];
  readonly terms: readonly Term[];
  /** A visitor who asks for more gets whole passages, or the same line would come again. */
  readonly wantsMore: boolean;
  /** Whether passages on the same subject may be added, so that a stop shows more than the one before. */
  readonly mayGrow: boolean;
}

/** How many passages may answer the question, and how many are added that go beyond it. */
const LENGTHS = { 50: { passages: 3, beyond: 0 }, 25: { passages: 4, beyond: 1 }, 0: { passages: 5, beyond: 3 } };

/** The first of each answer's list, then the second of each, and so on. */
function interleave(answers: readonly Answer[], part: Exclude<keyof Answer, "full">): number[] {
  const longest = Math.max(0, ...answers.map((answer) => answer[part]?.length ?? 0));
  return Array.from({ length: longest }, (_, at) => answers.flatMap((answer) => answer[part]?.[at] ?? [])).flat();
}

/** What stands around a passage in its file, nearest first. */
function around(position: number, { entries }: NotesIndex): number[] {
  const file = entries[position]?.passage.file;
  return [1, -1, 2, -2, 3, -3].map((step) => position + step).filter((other) => entries[other]?.passage.file === file);
}

/** The passages around one under its own heading. A table row or a "Label: value" line has a subject of its own. */
function beside(position: number, index: NotesIndex): number[] {
  const { passage, section, label } = index.entries[position] as Indexed;
  return passage.kind === "row" || label
    ? []
    : around(position, index).filter((other) => section.members.includes(other));
}

const sentencesOf = memoize((passage: Passage) =>
  splitSentences(passage.text).map((text) => ({ ...passage, heading: "", file: "", text })),
);

/** The run of sentences that starts with the one nearest to the terms. */
function trim(passage: Passage, count: number, { terms, wantsMore }: Found): Excerpt {
  const sentences = sentencesOf(passage);
  if (wantsMore || sentences.length <= count) return { passage };
  const start = Math.min(rank(indexNotes(sentences), terms, 1)[0]?.position ?? 0, sentences.length - count);
  return { passage, sentences: sentences.slice(start, start + count).map(({ text }) => text) };
}

/** How many sentences a visitor would read, with the caveats that must go with them. */
function sizeOf(excerpts: readonly Excerpt[], { manifest, owner }: Notes): number {
  return excerpts.reduce((sum, { passage, sentences }) => {
    const source = sentences && readNotes(manifest.passages, owner).source(passage.id);
    if (!source) return sum + sentencesOf(passage).length;
    const quoted = source.sentences.filter(({ text }) => sentences.includes(text));
    return sum + withCaveats(source, quoted).length;
  }, 0);
}

/** What to quote at a conciseness stop. Each shows more than the one before, while the notes have more on the subject. */
export function fitStop(stop: DialStop, found: Found): Excerpt[] {
  const index = indexNotes(found.manifest.passages);
  const passageAt = (position: number): Passage => (index.entries[position] as Indexed).passage;
  const whole = (positions: Iterable<number>): Excerpt[] => [...positions].map((at) => ({ passage: passageAt(at) }));
  const cut = (positions: readonly number[], count: number): Excerpt[] =>
    positions.map((at) => trim(passageAt(at), count, found));
  const longerThan = (shorter: Excerpt[], choices: Excerpt[][]): Excerpt[] | undefined =>
    choices.find((choice) => sizeOf(choice, found) > sizeOf(shorter, found));

  const core = [...new Set(interleave(found.answers, "core"))];
  const answering = new Set([...core, ...interleave(found.answers, "close")]);
  const more = [...core.flatMap((at) => beside(at, index)), ...interleave(found.answers, "akin")];
  const onSubject = [...new Set([...answering, ...(found.mayGrow ? more : [])])];
  const first = (count: number): number[] => onSubject.slice(0, Math.max(count, core.length));

  const terse = cut(core, 1);
  if (stop === 100) return terse;
  const brief = longerThan(terse, [cut(core, 2), whole(core), cut(first(core.length + 1), 1)]) ?? terse;
  if (stop === 75) return brief;

  const { passages, beyond } = LENGTHS[stop];
  const least = Math.min(answering.size, passages);
  const counts = [least, least + 1, least + 2].filter((count) => count <= passages);
  const choices = counts.map((count) => whole(first(count)));
  const longer = longerThan(brief, choices);
  const related = interleave(found.answers, "related").filter((position) => !onSubject.includes(position));
  // When the stop before has already taken all that is on the subject, this one goes on to what is nearest.
  const isSpent = found.mayGrow && !longer && brief.length > core.length;
  const chosen = [...first(longer?.length ?? passages), ...(isSpent ? related.slice(0, 1) : [])];
  // What is only near to a near miss has nothing to do with the question.
  const further = new Set(
    found.answers.some(({ full }) => full)
      ? [...onSubject.filter((at) => !answering.has(at)), ...related, ...chosen.flatMap((at) => around(at, index))]
      : core.flatMap((at) => beside(at, index)),
  );
  return whole([...chosen, ...[...further].filter((position) => !chosen.includes(position)).slice(0, beyond)]);
}
