import type { Overview } from "@pats/client/contract";
import type { DayTally } from "../digest/read-tallies.ts";
import { LATENCY_STEP } from "../digest/tally.ts";

const PREFIX = "latency:";

/** Percentiles from the latency buckets. */
export function latencyOf(tallies: readonly DayTally[]): Overview["latency"] {
  const buckets = tallies
    .flatMap(({ counts }) => Object.entries(counts))
    .filter(([metric]) => metric.startsWith(PREFIX))
    .map(([metric, count]) => ({ ms: Math.round(LATENCY_STEP ** Number(metric.slice(PREFIX.length))), count }))
    .sort((a, b) => a.ms - b.ms);
  const total = buckets.reduce((sum, { count }) => sum + count, 0);
  const percentile = (share: number): number => {
    let seen = 0;
    for (const { ms, count } of buckets) {
      seen += count;
      if (seen >= share * total) return ms;
    }
    return 0;
  };
  return total > 0 ? { medianMs: percentile(0.5), p95Ms: percentile(0.95) } : null;
}
