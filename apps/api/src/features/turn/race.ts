import type { Admitted, Rejected } from "@pats/core/adjudicator";
import type { SiteConfig } from "@pats/core/site";
import type { Provider, Result } from "../../platform/providers/provider.ts";
import { NOT_NEEDED, type Prompt } from "../../platform/providers/vendor.ts";

/** As much of an admitted draft as ranking needs. */
export type Ranked = Pick<Admitted, "admitted" | "coverage" | "confidence">;

/** A provider's place in a race. It has no `result` until it answers. */
export interface Runner<Passed extends Ranked = Admitted> {
  readonly provider: Provider;
  /** What its call is charged if it is cut off. */
  readonly estimateUsd: number;
  result?: Result;
  verdict?: Passed | Rejected | undefined;
  latencyMs?: number;
}

export interface Race<Passed extends Ranked> {
  readonly runners: readonly Runner<Passed>[];
  readonly winner: { readonly runner: Runner<Passed>; readonly verdict: Passed } | undefined;
  /** Aborts at the deadline. */
  readonly deadline: AbortSignal;
  /** Hangs up on the calls still running. Until then they may finish, so that their true cost is known. */
  end(): void;
}

export interface Course<Passed extends Ranked> {
  readonly prompt: Prompt;
  readonly config: SiteConfig;
  readonly deadlineMs: number;
  /** How long before the deadline to stop waiting for a better draft, so that the best so far can be reviewed. */
  readonly reviewMs: number;
  judge(output: unknown): Passed | Rejected;
}

const COVERAGE_RANK: Partial<Record<Ranked["coverage"], number>> = { full: 2, partial: 1 };
const rankOf = ({ coverage }: Ranked): number => COVERAGE_RANK[coverage] ?? 0;

/** Coverage first, then confidence. */
function best<Passed extends Ranked>(runners: readonly Runner<Passed>[]): Race<Passed>["winner"] {
  return runners
    .flatMap((runner) => (runner.verdict?.admitted ? { runner, verdict: runner.verdict } : []))
    .sort((a, b) => rankOf(b.verdict) - rankOf(a.verdict) || b.verdict.confidence - a.verdict.confidence)[0];
}

/** One round of calls. It is decided by the first draft admitted in full, by the last answer, or by the clock. */
export async function race<Passed extends Ranked>(
  providers: readonly Provider[],
  { prompt, config, deadlineMs, reviewMs, judge }: Course<Passed>,
): Promise<Race<Passed>> {
  const started = performance.now();
  const deadline = new AbortController();
  // It stays set after the race, for a call that is left to finish.
  setTimeout(() => deadline.abort(), deadlineMs).unref();
  const unwanted = new AbortController();
  deadline.signal.addEventListener("abort", () => unwanted.abort());
  const runners = providers.map(
    (provider): Runner<Passed> => ({ provider, estimateUsd: provider.estimate(prompt, config) }),
  );

  let isLate = false;
  let lateTimer: NodeJS.Timeout | undefined;
  await new Promise<void>((decide, fail) => {
    const check = (): void => {
      const rank = rankOf(best(runners)?.verdict ?? { admitted: true, coverage: "none", confidence: 0 });
      if (rank >= (isLate ? 1 : 2) || runners.every(({ result }) => result)) decide();
    };
    lateTimer = setTimeout(() => {
      isLate = true;
      check();
    }, deadlineMs - reviewMs);
    deadline.signal.addEventListener("abort", () => decide());
    const run = async (runner: Runner<Passed>): Promise<void> => {
      // A provider that failed last time is heard out, or a slower model could never show that it works again.
      const { signal } = runner.provider.lastCall?.fault ? deadline : unwanted;
      const result = await runner.provider.call(prompt, config, signal);
      if (signal.aborted) return;
      runner.latencyMs = performance.now() - started;
      runner.verdict = "output" in result ? judge(result.output) : undefined;
      runner.result = result;
      check();
    };
    for (const runner of runners) run(runner).catch(fail);
  }).finally(() => clearTimeout(lateTimer));

  return {
    runners,
    winner: best(runners),
    deadline: deadline.signal,
    end(): void {
      for (const runner of runners) {
        runner.latencyMs ??= performance.now() - started;
        if (deadline.signal.aborted) runner.result ??= { fault: "timed-out", costUsd: runner.estimateUsd };
      }
      // Hanging up takes time, which can pass while the turn is being stored.
      setImmediate(() => unwanted.abort(NOT_NEEDED));
    },
  };
}
