import { type GateCounts, type GateStats, gateSchema } from "@pats/client/contract";
import type { App } from "../../platform/app.ts";
import { type DayTally, readTallies, sumOf, sumsOf } from "../digest/read-tallies.ts";

function countsOf(tallies: readonly DayTally[]): GateCounts {
  return {
    admitted: sumOf(tallies, "admitted"),
    rejected: sumOf(tallies, "rejected"),
    failed: sumOf(tallies, "failed"),
    cancelled: sumOf(tallies, "cancelled"),
    proved: sumOf(tallies, "proved"),
    quoted: sumOf(tallies, "quoted"),
    gates: sumsOf(tallies, "gate", gateSchema.options),
  };
}

export async function readGateStats(app: App, input: { days: number; provider?: string }): Promise<GateStats> {
  const { days, tallies } = await readTallies(app, input.days, "calls");
  const of = (name: string): DayTally[] => tallies.filter(({ provider }) => provider === name);
  const chosen = input.provider ? of(input.provider) : tallies;
  const providers = [...new Set(tallies.map(({ provider }) => provider))].sort();
  return {
    total: countsOf(chosen),
    providers: providers.map((provider) => ({ provider, ...countsOf(of(provider)) })),
    days: days.map((day) => {
      const own = chosen.filter((tally) => tally.day === day);
      const rejectedByProvider = Object.fromEntries(
        own.map(({ provider, counts }) => [provider, counts.rejected ?? 0]),
      );
      return { day, ...countsOf(own), rejectedByProvider };
    }),
  };
}
