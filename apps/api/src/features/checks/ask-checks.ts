import { setImmediate } from "node:timers/promises";
import type { Trial } from "@pats/client/contract";
import type { Prisma, Check as StoredCheck } from "../../generated/client.ts";
import type { App } from "../../platform/app.ts";
import { Refusal } from "../../platform/http/refusal.ts";
import { type Purse, purseOf, spentToday } from "../limits/budget.ts";
import { askAgain } from "../turn/ask-again.ts";
import { serverPanel } from "../turn/server-panel.ts";
import { basisOf } from "./basis.ts";
import { inUse, promptsOf } from "./read-checks.ts";

/** Checks that nobody asked for stop once this much of the day's budget has gone, which leaves the rest to visitors. */
const BUDGET_SHARE = 0.5;

const EMPTY_PURSE: Purse = { reserve: async () => false, settle: async () => {} };

function sparePurse(app: App): Purse {
  const purse = purseOf(app);
  const spare = async (): Promise<number> =>
    app.site.current.config.dailyBudgetUsd * BUDGET_SHARE - (await spentToday(app));
  return { ...purse, reserve: async (usd) => usd === 0 || (usd <= (await spare()) && purse.reserve(usd)) };
}

const resultOf = (app: App, { outcome }: Trial): Pick<Prisma.CheckCreateManyInput, "outcome" | "answeredAt"> => ({
  outcome,
  ...(outcome === "full" && { answeredAt: app.now() }),
});

/** An outage or a spent budget says nothing about the notes, so the check stays due. */
async function ask(app: App, { id, question }: StoredCheck, purse: Purse): Promise<Trial> {
  const site = app.site.current;
  const panel = serverPanel(app, purse);
  const { evidence, ...trial } = await askAgain(panel, site, question);
  const data = { ...resultOf(app, trial), basis: basisOf(site, panel.providers) };
  if (!trial.modelsSkipped) await app.db.prisma.check.updateMany({ where: { id }, data });
  return trial;
}

/** Gives each new suggested prompt its first result from the cache or the search, so that a start calls no model. */
export async function addPrompts(app: App): Promise<void> {
  const { check } = app.db.prisma;
  const site = app.site.current;
  const known = new Set((await check.findMany({ select: { question: true } })).map(({ question }) => question));
  for (const question of promptsOf(site).filter((prompt) => !known.has(prompt))) {
    const trial = await askAgain(serverPanel(app, EMPTY_PURSE), site, question);
    const isTelling = trial.outcome === "full" || !trial.modelsSkipped;
    const data = { question, basis: basisOf(site, app.providers), ...(isTelling && resultOf(app, trial)) };
    await check.createMany({ data, skipDuplicates: true });
  }
}

/** Asks the checks whose results are from other notes or models. Returns whether it got through them all. */
export async function askDueChecks(app: App, stopping?: AbortSignal): Promise<boolean> {
  const { check } = app.db.prisma;
  const site = app.site.current;
  await check.deleteMany({ where: { NOT: inUse(site) } });
  const where = { basis: { not: basisOf(site, app.providers) } };
  for (const due of await check.findMany({ where, orderBy: { id: "asc" } })) {
    // Visitors' turns go in between.
    await setImmediate();
    if (stopping?.aborted || app.site.current !== site) return false;
    if ((await ask(app, due, sparePurse(app))).modelsSkipped) return false;
  }
  return true;
}

/** Asks one check now, at the owner's request. */
export async function askCheck(app: App, id: number): Promise<Trial> {
  await app.site.refresh();
  const check = await app.db.prisma.check.findUnique({ where: { id } });
  if (!check) throw new Refusal("not-found", "That check has been removed.");
  return ask(app, check, purseOf(app));
}
