import type { Candidate } from "../adjudicator/index.ts";
import type { Passage } from "../notes/index.ts";
import { readNotes, withCaveats } from "../prover/index.ts";
import { type Ask, readQuestion, type Term } from "../question/index.ts";
import type { Owner } from "../site/owner.ts";
import { splitSentences } from "../text/index.ts";
import type { DialStop, Exchange } from "../turn/index.ts";
import { type Answer, answerAsk } from "./answer-ask.ts";
import { answerByHeading } from "./answer-by-heading.ts";
import { answerFollowUp, asksForMore } from "./follow-up.ts";
import { type Indexed, indexNotes, type NotesIndex } from "./notes-index.ts";
import { rank } from "./rank.ts";
import type { Notes } from "./search-notes.ts";

export interface Inquiry extends Notes {
  readonly question: string;
  readonly history: readonly Exchange[];
}

interface Length {
  /** How many passages may answer the question. */
  readonly passages: number;
  /** How many are added that go beyond it. */
  readonly beyond: number;
  /** How many sentences of each are quoted, if not all. */
  readonly sentences?: number;
}

const LENGTHS: Record<DialStop, Length> = {
  100: { passages: 1, beyond: 0, sentences: 1 },
  75: { passages: 1, beyond: 0, sentences: 2 },
  50: { passages: 3, beyond: 0 },
  25: { passages: 4, beyond: 1 },
  0: { passages: 5, beyond: 3 },
};
const ONE_FROM_EACH: Length = { passages: 2, beyond: 0, sentences: 1 };
const MOST_ASKS = 4;
const SOMEONES_PART =
  /^(?:What )?(?!(?:We|She|He|They|You)\b)(\p{Lu}\p{Ll}+)(?: did|['’]s (?:part|role|share|work)):?$/u;

/** The first of each list, then the second of each, and so on. */
function interleave(lists: readonly (readonly number[])[]): number[] {
  const longest = Math.max(0, ...lists.map(({ length }) => length));
  return Array.from({ length: longest }, (_, at) => lists.flatMap((list) => list[at] ?? [])).flat();
}

/** What stands around a passage in its file, nearest first. */
function around(position: number, { entries }: NotesIndex): number[] {
  const file = entries[position]?.passage.file;
  return [1, -1, 2, -2, 3, -3].map((step) => position + step).filter((other) => entries[other]?.passage.file === file);
}

function choose(answers: readonly Answer[], { passages, beyond }: Length, index: NotesIndex): number[] {
  const all = (part: "core" | "close" | "related"): number[] => interleave(answers.map((answer) => answer[part]));
  const core = new Set(all("core"));
  const chosen = [...new Set([...core, ...all("close")])].slice(0, Math.max(passages, core.size));
  const further = new Set([...all("related"), ...chosen.flatMap((position) => around(position, index))]);
  return [...chosen, ...[...further].filter((position) => !chosen.includes(position)).slice(0, beyond)];
}

/** Which of a passage's sentences is nearest to the terms. */
function nearestSentence(passage: Passage, sentences: readonly string[], terms: readonly Term[]): number {
  const index = indexNotes(sentences.map((text) => ({ ...passage, heading: "", file: "", text })));
  return rank(index, terms, 1)[0]?.position ?? 0;
}

/** Whether the nearest sentence, with the caveats that must go with it, is already the whole passage. */
function cannotShorten(passage: Passage, terms: readonly Term[], { manifest, owner }: Notes): boolean {
  const source = readNotes(manifest.passages, owner).source(passage.id);
  if (!source || source.sentences.length <= 1) return true;
  const texts = source.sentences.map(({ text }) => text);
  const at = nearestSentence(passage, texts, terms);
  return withCaveats(source, source.sentences.slice(at, at + 1)).length === texts.length;
}

/**
 * Two sentences are no more than one when the only passage cannot be shortened. The second then comes from the next
 * passage, unless that would be all that the next stop shows.
 */
function spillsOver(answers: readonly Answer[], terms: readonly Term[], notes: Notes): boolean {
  const index = indexNotes(notes.manifest.passages);
  const [first, second, third] = choose(answers, LENGTHS[50], index).map((at) => index.entries[at]?.passage);
  if (!first || !second || choose(answers, LENGTHS[100], index).length > 1) return false;
  return cannotShorten(first, terms, notes) && (third !== undefined || !cannotShorten(second, terms, notes));
}

/** The run of sentences that starts with the nearest one, or null for the whole passage. */
function trim(passage: Passage, terms: readonly Term[], count: number): string | null {
  const sentences = splitSentences(passage.text);
  if (sentences.length <= count) return null;
  const start = Math.min(nearestSentence(passage, sentences, terms), sentences.length - count);
  return sentences.slice(start, start + count).join(" ");
}

/** "Did she rewire it?" is not answered by "Rewired it" under "What Tom did". */
function creditsOthers({ line }: Ask, { core }: Answer, { entries }: NotesIndex, owner: Owner): boolean {
  return (
    /^(?:did|have) (?:she|you)\b/.test(line) &&
    core.some((position) => {
      const [, doer] = SOMEONES_PART.exec(entries[position]?.section.title ?? "") ?? [];
      return doer !== undefined && !owner.name.includes(doer);
    })
  );
}

/** The `notes` provider: finds the passages that answer a question and asks for them to be quoted. */
export function draftFromNotes({
  manifest,
  owner,
  question,
  history,
  conciseness,
}: Inquiry & { readonly conciseness: DialStop }): Candidate {
  const index = indexNotes(manifest.passages);
  const asks = readQuestion(question, owner, index.lexicon);
  const followUps = asks.slice(0, MOST_ASKS).map((ask) => answerFollowUp(ask, { index, owner, history }));
  const byHeading = followUps.some((answer) => answer?.full) ? undefined : answerByHeading(index, asks, owner);
  const answers = byHeading
    ? [byHeading]
    : asks.slice(0, MOST_ASKS).map((ask, at) => followUps[at] ?? answerAsk(index, ask));

  const terms = asks.flatMap((ask) => ask.terms);
  const length =
    conciseness === 75 && spillsOver(answers, terms, { manifest, owner }) ? ONE_FROM_EACH : LENGTHS[conciseness];
  // A visitor who asks for more gets the whole passage, or the same line would come again.
  const count = asks.some(asksForMore) ? undefined : length.sentences;
  const sentences = choose(answers, length, index).map((position) => {
    const { passage } = index.entries[position] as Indexed;
    return { text: count ? trim(passage, terms, count) : null, evidence: [passage.id] };
  });
  const full =
    byHeading !== undefined ||
    (asks.length <= MOST_ASKS &&
      answers.every((answer, at) => answer.full && !creditsOthers(asks[at] as Ask, answer, index, owner)));
  return { coverage: sentences.length === 0 ? "none" : full ? "full" : "partial", confidence: 1, sentences };
}
