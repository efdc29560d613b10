import { type Overview, outcomeSchema } from "@pats/client/contract";
import type { App } from "../../platform/app.ts";
import { type DayTally, readTallies, sumOf, sumsOf } from "../digest/read-tallies.ts";
import { budgetDay, isBudgetSpent, spentToday } from "../limits/budget.ts";
import { latencyOf } from "./latency.ts";
import { readProviderHealth } from "./provider-health.ts";

const total = (numbers: Iterable<number>): number => [...numbers].reduce((sum, each) => sum + each, 0);

function activityOf(tallies: readonly DayTally[]): Pick<Overview, "conversations" | "turns" | "outcomes"> {
  const outcomes = sumsOf(tallies, "outcome", outcomeSchema.options);
  return { conversations: sumOf(tallies, "conversations"), turns: total(Object.values(outcomes)), outcomes };
}

export async function readOverview(app: App, period: number): Promise<Overview> {
  const { days, tallies } = await readTallies(app, period, "turns");
  const since = { gte: new Date(`${days[0]}T00:00:00Z`) };
  // Spending is read from the budget's own ledger, because deleting a conversation refunds nothing.
  const ledger = await app.db.prisma.spend.findMany({ where: { day: since } });
  const spent = new Map(ledger.map(({ day, usd }) => [budgetDay(day), usd]));
  const todayUsd = await spentToday(app);

  const activity = activityOf(tallies);
  const answerable = activity.turns - activity.outcomes.smalltalk - activity.outcomes.declined;
  return {
    ...activity,
    leads: await app.db.prisma.lead.count({ where: { createdAt: since } }),
    answeredShare: answerable > 0 ? activity.outcomes.full / answerable : null,
    latency: latencyOf(tallies),
    cacheHits: sumOf(tallies, "cached"),
    spend: {
      todayUsd,
      dailyBudgetUsd: app.site.current.config.dailyBudgetUsd,
      periodUsd: total(spent.values()),
      budgetSpent: isBudgetSpent(app, todayUsd),
    },
    providers: await readProviderHealth(app),
    days: days.map((day) => ({
      day,
      ...activityOf(tallies.filter((tally) => tally.day === day)),
      spendUsd: spent.get(day) ?? 0,
    })),
  };
}
