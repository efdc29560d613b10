import type { Brief, Draft, Provider } from "../../platform/providers/provider.ts";
import { blockedDraft, type Judgement } from "./judge.ts";
import type { Attempt } from "./types.ts";

/** A provider's place in a race. `draft` is absent until it answers. */
export interface Runner {
  readonly provider: Provider;
  readonly ceiling: number;
  draft?: Draft;
  judgement?: Judgement | undefined;
  latencyMs?: number;
}

export interface Finish {
  readonly winner: Runner | undefined;
  readonly timedOut: boolean;
  readonly elapsedMs: number;
}

type Result = Pick<Attempt, "status"> & Partial<Attempt>;

function resultOf({ draft, judgement }: Runner, { site }: Brief, timedOut: boolean): Result {
  if (!draft) return timedOut ? { status: "failed", fault: "timed-out" } : { status: "cancelled" };
  if ("fault" in draft) return { status: "failed", fault: draft.fault };
  const verdict = judgement?.verdict ?? { admitted: false, failures: [] };
  if (!verdict.admitted) {
    const gates = [...new Set(verdict.failures.map(({ gate }) => gate))];
    return { status: "rejected", gates, blocked: blockedDraft(draft.candidate, verdict, site.manifest) };
  }
  const count = (as: string): number => verdict.sentences.filter((ruling) => ruling.as === as).length;
  return { status: "admitted", proved: count("drafted"), quoted: count("quoted") };
}

/** The record of a runner once the race is over. A call whose bill is unknown is charged its ceiling. */
export function toAttempt(runner: Runner, brief: Brief, { winner, timedOut, elapsedMs }: Finish): Attempt {
  const { provider, draft } = runner;
  return {
    provider: provider.name,
    model: provider.model(brief.site.config),
    won: runner === winner,
    gates: [],
    proved: 0,
    quoted: 0,
    latencyMs: Math.round(runner.latencyMs ?? elapsedMs),
    costUsd: draft?.costUsd ?? runner.ceiling,
    inputTokens: draft?.usage?.inputTokens ?? 0,
    cachedTokens: draft?.usage?.cachedTokens ?? 0,
    outputTokens: draft?.usage?.outputTokens ?? 0,
    ...resultOf(runner, brief, timedOut),
  };
}
