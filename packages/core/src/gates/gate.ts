import type { Evidence } from "../notes/index.ts";
import type { Policy } from "../policy/index.ts";
import type { Owner } from "../site/owner.ts";
import type { Token } from "../text/index.ts";
import type { GateName } from "../turn/index.ts";
import type { WholeCandidate } from "./candidate.ts";

/** One drafted sentence, read once for all the gates. */
export interface Claim {
  /** Null asks for a quotation. */
  readonly text: string | null;
  readonly tokens: readonly Token[];
  readonly ids: readonly string[];
  /** The passages that it cites and that exist. */
  readonly cited: readonly Evidence[];
}

export interface Submission {
  readonly candidate: WholeCandidate;
  readonly claims: readonly Claim[];
  /** Everything that the draft could have cited. */
  readonly evidence: readonly Evidence[];
  readonly owner: Owner | undefined;
  readonly policy: Policy;
}

/** A gate gives its reasons for rejecting a candidate as a whole, or one of its sentences, or both. */
export interface Gate {
  readonly name: GateName;
  readonly checkCandidate?: (submission: Submission) => string[];
  /** Each reason completes "Sentence 2 ...". */
  readonly checkClaim?: (claim: Claim, submission: Submission) => string[];
  /** Whether `checkClaim` also applies to the aside, which cites nothing. */
  readonly checksAside?: true;
}
