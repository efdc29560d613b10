import { candidateSchema, type Failure } from "@pats/core/adjudicator";
import type { Evidence } from "@pats/core/notes";
import type { SiteConfig } from "@pats/core/site";
import type { Ranked, Runner } from "./race.ts";
import type { Attempt, BlockedDraft } from "./types.ts";

const KEPT_CHARACTERS = 2000;
const KEPT_SENTENCES = 100;

/** Output that is no candidate may be nested too deeply to write out. */
function startOf(output: unknown): string {
  try {
    return (typeof output === "string" ? output : JSON.stringify(output)).slice(0, KEPT_CHARACTERS);
  } catch {
    return "(Nested too deeply to show.)";
  }
}

/** A draft that no visitor saw, beside its evidence, for the owner to read. */
export function blockedDraft(output: unknown, failures: readonly Failure[], cited: readonly Evidence[]): BlockedDraft {
  const candidate = candidateSchema.safeParse(output).data;
  if (!candidate) return { sentences: [], failures, raw: startOf(output) };
  const aside = candidate.aside ? [{ text: candidate.aside, evidence: [] as string[] }] : [];
  const sentences = [...candidate.sentences.slice(0, KEPT_SENTENCES), ...aside].map(({ text, evidence }) => {
    const ids = new Set(evidence);
    return {
      text: text?.slice(0, KEPT_CHARACTERS) ?? null,
      evidence: cited.filter(({ id }) => ids.has(id)).map(({ id, heading, text }) => ({ id, heading, text })),
    };
  });
  return { sentences, failures };
}

function statusOf(
  { result, verdict }: Runner<Ranked>,
  evidence: readonly Evidence[],
): Pick<Attempt, "status"> & Partial<Attempt> {
  if (!result) return { status: "cancelled" };
  if ("fault" in result) return { status: "failed", fault: result.fault };
  if (verdict?.admitted !== false) return { status: "admitted" };
  const gates = [...new Set(verdict.failures.map(({ gate }) => gate))];
  return { status: "rejected", gates, blocked: blockedDraft(result.output, verdict.failures, evidence) };
}

/** The record of a runner once its race has ended. */
export function toAttempt(runner: Runner<Ranked>, config: SiteConfig, evidence: readonly Evidence[]): Attempt {
  const { provider, result, latencyMs = 0, estimateUsd } = runner;
  return {
    provider: provider.name,
    model: provider.model(config),
    won: false,
    gates: [],
    proved: 0,
    quoted: 0,
    latencyMs: Math.round(latencyMs),
    costUsd: result?.costUsd ?? estimateUsd,
    inputTokens: result?.usage?.inputTokens ?? 0,
    cachedTokens: result?.usage?.cachedTokens ?? 0,
    outputTokens: result?.usage?.outputTokens ?? 0,
    ...statusOf(runner, evidence),
  };
}
