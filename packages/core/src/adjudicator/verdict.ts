import type { Candidate } from "./candidate.ts";

export type GateName = "schema" | "evidence" | "safety" | "pii" | "claim-boundary" | "confidence";

export interface Failure {
  readonly gate: GateName;
  /** In words that an owner understands. */
  readonly reason: string;
  /** The index of the offending sentence, where there is one. */
  readonly sentence?: number;
}

/** A run of text that a visitor may read: a proved sentence, or whole sentences of one passage as written. */
export type Shown =
  | { readonly kind: "proved"; readonly text: string; readonly evidence: readonly string[] }
  | { readonly kind: "quotation"; readonly text: string; readonly evidence: readonly [string] };

/** What became of one drafted sentence. A `drafted` one is followed by the caveats that travel with it. */
export interface Ruling {
  readonly as: "drafted" | "quoted" | "dropped";
  readonly shown: readonly Shown[];
  /** A caveat that it needs comes in a later ruling, so an answer must not be cut short here. */
  readonly continues?: true;
}

export interface Admitted {
  readonly admitted: true;
  readonly coverage: Candidate["coverage"];
  readonly confidence: number;
  /** Parallel to the candidate's sentences. */
  readonly sentences: readonly Ruling[];
}

export interface Rejected {
  readonly admitted: false;
  readonly failures: readonly Failure[];
}

export type Verdict = Admitted | Rejected;
