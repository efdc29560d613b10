import type { Finding, Outcome } from "@pats/core/turn";
import type { Brief } from "../../platform/providers/provider.ts";
import { type Runner, toAttempt } from "./attempt.ts";
import { judge } from "./judge.ts";
import type { Attempt } from "./types.ts";

export interface Round {
  readonly finding: Finding;
  readonly attempts: readonly Attempt[];
}

const COVERAGE_RANK: Partial<Record<Outcome, number>> = { full: 2, partial: 1 };

/** Coverage first, then confidence. */
function best(runners: readonly Runner[]): Runner | undefined {
  const admitted = runners.flatMap((runner) => {
    const { verdict, finding } = runner.judgement ?? {};
    if (!verdict?.admitted || !finding) return [];
    return [{ runner, coverage: COVERAGE_RANK[finding.outcome] ?? 0, confidence: verdict.confidence }];
  });
  return admitted.sort((a, b) => b.coverage - a.coverage || b.confidence - a.confidence)[0]?.runner;
}

/** One round of calls. It ends when nobody outstanding could offer better coverage, or at the deadline. */
export async function race(runners: readonly Runner[], brief: Brief, deadlineMs: number): Promise<Round> {
  const started = performance.now();
  const controller = new AbortController();
  let isOver = false;
  let timer: NodeJS.Timeout | undefined;

  const timedOut = await new Promise<boolean>((end, fail) => {
    timer = setTimeout(end, deadlineMs, true);
    const run = async (runner: Runner): Promise<void> => {
      const draft = await runner.provider.draft(brief, controller.signal);
      if (isOver) return;
      runner.latencyMs = performance.now() - started;
      runner.judgement = "candidate" in draft ? judge(draft.candidate, brief) : undefined;
      runner.draft = draft;
      if (runner.judgement?.finding?.outcome === "full" || runners.every((each) => each.draft)) end(false);
    };
    for (const runner of runners) run(runner).catch(fail);
  }).finally(() => {
    clearTimeout(timer);
    isOver = true;
    // Hanging up takes time, which can pass while the turn is being stored.
    if (runners.some(({ draft }) => !draft)) setImmediate(() => controller.abort());
  });

  const finish = { winner: best(runners), timedOut, elapsedMs: performance.now() - started };
  return {
    finding: finish.winner?.judgement?.finding ?? { outcome: timedOut ? "timeout" : "blocked" },
    attempts: runners.map((runner) => toAttempt(runner, brief, finish)),
  };
}
