import type { GateCounts, GateStats } from "@pats/client/contract";
import { GATE_NAMES, type GateName, type Withholding } from "@pats/core/turn";
import type { App } from "../../platform/app.ts";
import { byDay, countByDay, type DayCount, lastDays, totalOf, totalsOf } from "../../platform/storage/period.ts";

const STATUSES = ["admitted", "rejected", "failed", "cancelled"] as const;

interface Group {
  readonly provider: string;
  readonly status: (typeof STATUSES)[number];
  readonly withheld?: Withholding | null;
  readonly gates?: readonly GateName[];
}

function countsOf(calls: readonly DayCount<Group>[]): GateCounts {
  return {
    ...totalsOf(STATUSES, calls, ({ status }, name) => status === name),
    withheld: totalOf(calls.filter(({ withheld }) => withheld)),
    gates: totalsOf(GATE_NAMES, calls, ({ gates = [] }, name) => gates.includes(name)),
  };
}

export async function readGateStats(app: App, input: { days: number; provider?: string }): Promise<GateStats> {
  const days = lastDays(app.now(), input.days);
  const count = (by: (keyof Group)[], where: string): Promise<DayCount<Group>[]> =>
    countByDay<Group>(app.db, days, { table: "Attempt", by: ["provider", "status", ...by], where });
  // Grouping by an array is slow, and only rejected drafts have gates.
  const calls = [
    ...(await count(["withheld"], "status <> 'rejected'")),
    ...(await count(["gates"], "status = 'rejected'")),
  ];
  const of = (name: string): DayCount<Group>[] => calls.filter(({ provider }) => provider === name);
  const chosen = input.provider ? of(input.provider) : calls;
  const chosenOn = byDay(chosen);
  const providers = [...new Set(calls.map(({ provider }) => provider))].sort();
  return {
    total: countsOf(chosen),
    providers: providers.map((provider) => ({ provider, ...countsOf(of(provider)) })),
    days: days.map((day) => {
      const rejected = chosenOn(day).filter(({ status }) => status === "rejected");
      const rejectedByProvider = totalsOf(providers, rejected, ({ provider }, name) => provider === name);
      return { day, ...countsOf(chosenOn(day)), rejectedByProvider };
    }),
  };
}
