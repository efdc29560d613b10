import type { Candidate } from "../adjudicator/candidate.ts";
import type { GateName } from "../adjudicator/verdict.ts";
import type { Policy } from "../policy/index.ts";
import type { Notes, Source } from "../prover/index.ts";
import type { Token } from "../text/index.ts";

/** One drafted sentence, read once for all the gates. */
export interface Claim {
  /** Null asks for a quotation. */
  readonly text: string | null;
  readonly tokens: readonly Token[];
  /** The stems of its meaningful words. */
  readonly substance: ReadonlySet<string>;
  /** It only agrees or disagrees with the question, and will be dropped. */
  readonly isAssent: boolean;
  readonly ids: readonly string[];
  /** The passages that it cites and that exist. */
  readonly cited: readonly Source[];
}

export interface Submission {
  readonly candidate: Candidate;
  readonly claims: readonly Claim[];
  readonly notes: Notes;
  readonly policy: Policy;
}

/** A gate gives its reasons for rejecting a candidate as a whole, or one of its sentences, or both. */
export interface Gate {
  readonly name: GateName;
  readonly checkCandidate?: (submission: Submission) => string[];
  /** Each reason completes "Sentence 2 ...". */
  readonly checkClaim?: (claim: Claim, submission: Submission) => string[];
}
