import { type Claim, evidenceById, GATES, type Gate, readCandidate, type Submission } from "../gates/index.ts";
import type { Evidence } from "../notes/index.ts";
import { defaultPolicy, type Policy } from "../policy/index.ts";
import type { Owner } from "../site/owner.ts";
import { tokensOf } from "../text/index.ts";
import { checkMissing } from "./check-missing.ts";
import type { Failure, Ruling, Verdict } from "./verdict.ts";

export interface AdjudicationContext {
  /** What is learnt about it is cached by the array's identity, so it must not be changed afterwards. */
  readonly evidence: readonly Evidence[];
  readonly question: string;
  readonly owner?: Owner;
  readonly policy?: Policy;
}

const LONGEST_SUBJECT = 60;

function readClaim(drafted: string | null, cites: readonly string[], evidence: readonly Evidence[]): Claim {
  const text = drafted?.replace(/\s+/g, " ").trim() ?? null;
  const ids = [...new Set(cites)];
  return { text, tokens: tokensOf(text ?? ""), ids, cited: ids.flatMap((id) => evidenceById(evidence).get(id) ?? []) };
}

/** Everything that one gate has against a candidate. A gate that throws rejects it too. */
export function runGate(gate: Gate, submission: Submission, aside?: Claim): Failure[] {
  const check = (claim: Claim): string[] => [...new Set(gate.checkClaim?.(claim, submission))];
  try {
    return [
      ...(gate.checkCandidate?.(submission) ?? []).map((reason) => ({ reason })),
      ...submission.claims.flatMap((claim, sentence) =>
        check(claim).map((why) => ({ sentence, reason: `Sentence ${sentence + 1} ${why}.` })),
      ),
      ...(aside && gate.checksAside ? check(aside) : []).map((why) => ({ reason: `The aside ${why}.` })),
    ].map((failure) => ({ gate: gate.name, ...failure }));
  } catch (error) {
    const reason = `The check could not be finished, so the draft was not trusted (${String(error)}).`;
    return [{ gate: gate.name, reason }];
  }
}

function quoteInstead(claims: readonly Claim[]): Ruling[] {
  const seen = new Set<string>();
  return claims.map(({ cited }) => {
    if (cited.every(({ id }) => seen.has(id))) return { as: "dropped", shown: [] };
    for (const { id } of cited) seen.add(id);
    return { as: "quoted", shown: cited.map(({ id, text }) => ({ kind: "quotation", text, evidence: [id] })) };
  });
}

/** Runs the gates on a model's output. Pure and deterministic. */
export function adjudicate(output: unknown, context: AdjudicationContext): Verdict {
  const read = readCandidate(output);
  if ("reason" in read) return { admitted: false, failures: [{ gate: "schema", reason: read.reason }] };

  const { candidate } = read;
  const { evidence, question, owner, policy = defaultPolicy } = context;
  const claims = candidate.sentences.map((sentence) => readClaim(sentence.text, sentence.evidence, evidence));
  const aside = candidate.aside?.trim() ? readClaim(candidate.aside, [], evidence) : undefined;
  const failures = GATES.flatMap((gate) => runGate(gate, { candidate, claims, evidence, owner, policy }, aside));
  if (failures.length > 0) return { admitted: false, failures };

  const statements = claims.flatMap(({ text, ids }) => (text === null ? [] : { text, evidence: ids }));
  const missing = checkMissing(candidate.missing, { question, evidence, policy });
  return {
    admitted: true,
    coverage: candidate.coverage === "full" && missing.length > 0 ? "partial" : candidate.coverage,
    confidence: candidate.confidence,
    sentences: quoteInstead(claims),
    subject: candidate.subject?.trim().slice(0, LONGEST_SUBJECT) || undefined,
    wording: { statements, missing, aside: (statements.length > 0 && aside?.text) || undefined },
  };
}
