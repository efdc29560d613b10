import { type Claim, GATES, type Gate, readCandidate, type Submission } from "../gates/index.ts";
import type { Evidence } from "../notes/types.ts";
import { defaultPolicy, type Policy } from "../policy/index.ts";
import { type Notes, readNotes, tokenizeFor } from "../prover/index.ts";
import type { Owner } from "../site/owner.ts";
import { substanceOf } from "../text/index.ts";
import { isAssent } from "./assent.ts";
import type { Candidate } from "./candidate.ts";
import { proveOrQuote } from "./prove-or-quote.ts";
import type { Failure, Verdict } from "./verdict.ts";

export interface AdjudicationContext {
  /** What is learnt about it is cached by the array's identity, so it must not be changed afterwards. */
  readonly evidence: readonly Evidence[];
  readonly question: string;
  /** Without one, "I" is nobody, and only sentences in the third person can be proved. */
  readonly owner?: Owner;
  readonly policy?: Policy;
}

function readClaim({ text, evidence }: Candidate["sentences"][number], notes: Notes): Claim {
  const ids = [...new Set(evidence)];
  const tokens = tokenizeFor(text ?? "", notes.persona);
  return {
    text,
    tokens,
    substance: substanceOf(text ?? ""),
    isAssent: text !== null && isAssent(tokens, notes.persona),
    ids,
    cited: ids.flatMap((id) => notes.source(id) ?? []),
  };
}

/** Everything that one gate has against a candidate. A gate that throws rejects it too. */
export function runGate({ name: gate, checkCandidate, checkClaim }: Gate, submission: Submission): Failure[] {
  try {
    const overall = (checkCandidate?.(submission) ?? []).map((reason) => ({ gate, reason }));
    const bySentence = submission.claims.flatMap((claim, sentence) =>
      [...new Set(checkClaim?.(claim, submission))].map((why) => ({
        gate,
        sentence,
        reason: `Sentence ${sentence + 1} ${why}.`,
      })),
    );
    return [...overall, ...bySentence];
  } catch (error) {
    return [{ gate, reason: `The check could not be finished, so the draft was not trusted (${String(error)}).` }];
  }
}

/** Decides what, if anything, a visitor may read of a provider's output. Pure and deterministic. */
export function adjudicate(output: unknown, context: AdjudicationContext): Verdict {
  const read = readCandidate(output);
  if ("reason" in read) return { admitted: false, failures: [{ gate: "schema", reason: read.reason }] };

  const { candidate } = read;
  const notes = readNotes(context.evidence, context.owner);
  const claims = candidate.sentences.map((sentence) => readClaim(sentence, notes));
  const submission = { candidate, claims, notes, policy: context.policy ?? defaultPolicy };
  const failures = GATES.flatMap((gate) => runGate(gate, submission));
  if (failures.length > 0) return { admitted: false, failures };

  const sentences = proveOrQuote(claims, notes.persona, context.question);
  return { admitted: true, coverage: candidate.coverage, confidence: candidate.confidence, sentences };
}
