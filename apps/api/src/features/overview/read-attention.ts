import type { Attention } from "@pats/client/contract";
import type { App } from "../../platform/app.ts";
import { VENDORS } from "../../platform/providers/vendors/index.ts";
import { countStoppedChecks } from "../checks/read-checks.ts";
import { groupAsks } from "../gaps/group-asks.ts";
import { stuckLeads } from "../leads/delivery.ts";
import { spentToday } from "../limits/budget.ts";
import { isBudgetSpent } from "../turn/server-panel.ts";
import { readProviderHealth } from "./provider-health.ts";

export async function readAttention(app: App): Promise<Attention> {
  await groupAsks(app);
  const { prisma } = app.db;
  return {
    ownerName: app.site.current.config.owner.name,
    openGaps: await prisma.gap.count({ where: { status: "open" } }),
    stoppedChecks: await countStoppedChecks(app),
    newLeads: await prisma.lead.count({ where: { status: "new" } }),
    stuckLeads: await prisma.lead.count({ where: stuckLeads(app) }),
    budgetSpent: isBudgetSpent(app, await spentToday(app)),
    notesProblem: app.site.problem ?? null,
    vendors: Object.fromEntries(VENDORS.map(({ name, label }) => [name, { label }])),
    failingProviders: readProviderHealth(app).filter(({ state }) => state === "failing"),
  };
}
