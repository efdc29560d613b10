import { type Outcome, type Overview, outcomeSchema } from "@pats/client/contract";
import type { App } from "../../platform/app.ts";
import {
  byDay,
  countByDay,
  type DayCount,
  during,
  lastDays,
  totalOf,
  totalsOf,
  utcDay,
} from "../../platform/storage/period.ts";
import { spentToday } from "../limits/budget.ts";
import { indexNewTurns } from "../search/search-index.ts";
import { isBudgetSpent } from "../turn/server-panel.ts";
import { readProviderHealth } from "./provider-health.ts";

interface TurnGroup {
  readonly outcome: Outcome;
  readonly cached: boolean;
}

const TIMED_TURNS = 1000;

async function readLatency({ db }: App, days: readonly string[]): Promise<Overview["latency"]> {
  const turns = await db.prisma.turn.findMany({
    where: { createdAt: during(days) },
    orderBy: { createdAt: "desc" },
    select: { latencyMs: true },
    take: TIMED_TURNS,
  });
  const sorted = turns.map(({ latencyMs }) => latencyMs).sort((a, b) => a - b);
  const percentile = (share: number): number => sorted[Math.ceil(sorted.length * share) - 1] ?? 0;
  return sorted.length > 0 ? { medianMs: percentile(0.5), p95Ms: percentile(0.95) } : null;
}

function activityOf(
  conversations: readonly DayCount<object>[],
  turns: readonly DayCount<TurnGroup>[],
): Pick<Overview, "conversations" | "turns" | "outcomes"> {
  return {
    conversations: totalOf(conversations),
    turns: totalOf(turns),
    outcomes: totalsOf(outcomeSchema.options, turns, ({ outcome }, name) => outcome === name),
  };
}

export async function readOverview(app: App, period: number): Promise<Overview> {
  const { db } = app;
  const days = lastDays(app.now(), period);
  const turns = await countByDay<TurnGroup>(db, days, { table: "Turn", by: ["outcome", "cached"] });
  await indexNewTurns(db);
  const conversations = await countByDay<object>(db, days, { table: "ConversationIndex", by: [] });
  // Spending is read from the budget's own ledger, because deleting a conversation refunds nothing.
  const ledger = await db.prisma.spend.findMany({ where: { day: during(days) } });
  const spent = new Map(ledger.map(({ day, usd }) => [utcDay(day), usd]));
  const todayUsd = await spentToday(app);

  const activity = activityOf(conversations, turns);
  const answerable = activity.turns - activity.outcomes.smalltalk - activity.outcomes.declined;
  const [conversationsOn, turnsOn] = [byDay(conversations), byDay(turns)];
  return {
    ...activity,
    leads: await db.prisma.lead.count({ where: { createdAt: during(days) } }),
    answeredShare: answerable > 0 ? activity.outcomes.full / answerable : null,
    latency: await readLatency(app, days),
    cacheHits: totalOf(turns.filter(({ cached }) => cached)),
    spend: {
      todayUsd,
      dailyBudgetUsd: app.site.current.config.dailyBudgetUsd,
      periodUsd: ledger.reduce((sum, { usd }) => sum + usd, 0),
      budgetSpent: isBudgetSpent(app, todayUsd),
    },
    providers: readProviderHealth(app),
    days: days.map((day) => ({
      day,
      ...activityOf(conversationsOn(day), turnsOn(day)),
      spendUsd: spent.get(day) ?? 0,
    })),
  };
}
