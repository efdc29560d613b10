import type { Candidate } from "../gates/index.ts";
import type { GateName, Wording } from "../turn/index.ts";

export interface Failure {
  readonly gate: GateName;
  /** In words that an owner understands. */
  readonly reason: string;
  /** The index of the offending sentence, where there is one. */
  readonly sentence?: number;
}

/** A whole passage, as the owner wrote it. */
export interface Shown {
  readonly kind: "quotation";
  readonly text: string;
  readonly evidence: readonly [string];
}

/** What may be shown for one drafted sentence with no review. It is `dropped` when that would only be a repeat. */
export interface Ruling {
  readonly as: "quoted" | "dropped";
  readonly shown: readonly Shown[];
}

export interface Admitted {
  readonly admitted: true;
  readonly coverage: Candidate["coverage"];
  readonly confidence: number;
  /** Parallel to the candidate's sentences. */
  readonly sentences: readonly Ruling[];
  /** The model's own words. Show them only after a reviewer has found them supported. */
  readonly wording: Wording;
  /** The model's name for what the notes lack. It groups gaps for the owner, and is never shown to a visitor. */
  readonly subject: string | undefined;
}

export interface Rejected {
  readonly admitted: false;
  readonly failures: readonly Failure[];
}

export type Verdict = Admitted | Rejected;
