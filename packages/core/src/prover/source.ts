import type { Evidence } from "../notes/types.ts";
import { isPast, memoize, substanceOf, type Token } from "../text/index.ts";
import type { Heading } from "./guards/headings.ts";
import type { Rival } from "./people.ts";
import type { Persona } from "./persona.ts";

/** A cited passage, read once. */
export interface Source {
  readonly evidence: Evidence;
  readonly persona: Persona;
  readonly heading: Heading;
  readonly sentences: readonly Sentence[];
  /** The passage just before it under the same heading. */
  readonly before: Evidence | undefined;
  /** The last few passages before it under the same heading. */
  readonly above: readonly Evidence[];
  /** Whether the notes around it speak of the owner in the third person. */
  readonly narrated: boolean;
  /** Whether the passages that lead up to it are about somebody else. */
  readonly followsStranger: boolean;
  /** Whether the passages under its heading open with a job title. */
  readonly followsTitle: boolean;
  /** What the last passage above it that has a subject is about. */
  readonly topic: "owner" | "firm" | "thing";
  /** Whether a passage next to it takes it back, or introduces it as somebody's words. */
  readonly doubtedNearby: boolean;
}

/** Who a sentence is about, and where that is said. */
export type Subject =
  | { readonly kind: "owner"; readonly at: number; readonly verb: number }
  /** A line of a CV, which leaves "I" out. */
  | { readonly kind: "implied"; readonly at: -1; readonly verb: number }
  | { readonly kind: "other" };

export interface Sentence {
  readonly source: Source;
  readonly index: number;
  /** Exactly as written. */
  readonly text: string;
  /** Where it starts in the passage. */
  readonly start: number;
  /** Without the final stop. */
  readonly tokens: readonly Token[];
  readonly keys: readonly string[];
  readonly subject: Subject;
  readonly rival: Rival;
  /** The last token at which "she", "he" or "they" can only be the owner, or -1. */
  readonly ownerUntil: number;
  /** Whether it has a word that points at something said before it. */
  readonly pointsBack: boolean;
  /** Whether it has a word that negates, contrasts, limits, ends or shares credit. */
  readonly qualifies: boolean;
}

export const substanceOfSentence: (sentence: Sentence) => ReadonlySet<string> = memoize(({ text }: Sentence) =>
  substanceOf(text),
);

/** Whether the owner is its subject and its verb is in the past. */
export function isPastDeed({ keys, subject }: Sentence): boolean {
  return subject.kind !== "other" && isPast(keys[subject.verb] ?? "");
}
