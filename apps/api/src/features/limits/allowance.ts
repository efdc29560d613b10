import type { SiteConfig } from "@pats/core/site";
import type { App } from "../../platform/app.ts";
import { addressKey } from "./address-key.ts";
import { type Purse, purseOf } from "./budget.ts";
import { countToday, countTodayInTurn } from "./count-today.ts";

/** What one address may add to the database in a day. */
interface Allowance {
  /** By `weightOf`. */
  readonly messages: number;
  readonly gaps: number;
  /** Of those that postings ask for. */
  readonly terms: number;
  readonly briefs: number;
}

/** A counter holds whole numbers. */
const COUNTS_PER_USD = 100_000;

/** An owner who lets an address ask faster means it to ask more too, so the allowance rises with that limit. */
export function allowanceOf({ limits }: SiteConfig): Allowance {
  const scale = Math.max(1, limits.requestsPerMinute / 60);
  const scaled = (count: number): number => Math.floor(count * scale);
  return { messages: 1200 * scale, gaps: scaled(100), terms: scaled(100), briefs: scaled(20) };
}

/** A long message counts once for each 1,000 characters. */
export function weightOf(message: string): number {
  return Math.max(1, Math.ceil(message.length / 1000));
}

/** As many of these rows as an address may still add today. */
export async function allowed<Row>(
  app: App,
  ip: string,
  kind: keyof Allowance,
  rows: readonly Row[],
): Promise<readonly Row[]> {
  if (rows.length === 0) return rows;
  const count = await countTodayInTurn(app.db, `${kind}:${addressKey(app, ip)}`, app.now(), rows.length);
  return rows.slice(0, Math.max(0, allowanceOf(app.site.current.config)[kind] - (count - rows.length)));
}

/** Refused messages are kept for their leads, so they need a bound of their own. */
export async function mayKeepRefused(app: App, ip: string, message: string): Promise<boolean> {
  const count = await countToday(app.db.prisma, `refused:${addressKey(app, ip)}`, app.now(), weightOf(message));
  return count <= allowanceOf(app.site.current.config).messages;
}

/**
 * Today's budget, as far as one address may use it. A turn that starts within the share may end beyond it, so that even
 * a tiny budget gives each visitor one answer from the models.
 */
export function visitorPurse(app: App, ip: string): Purse {
  const today = app.now();
  const budget = purseOf(app);
  const counts = (usd: number): number => Math.round(usd * COUNTS_PER_USD);
  const charge = (amount: number): Promise<number> =>
    countToday(app.db.prisma, `spend:${addressKey(app, ip)}`, today, amount);
  return {
    async reserve(usd): Promise<boolean> {
      if (usd === 0) return true;
      const { dailyBudgetUsd, limits } = app.site.current.config;
      const used = (await charge(counts(usd))) - counts(usd);
      if (used < counts(dailyBudgetUsd * limits.budgetShare) && (await budget.reserve(usd))) return true;
      await charge(-counts(usd));
      return false;
    },
    async settle(reservedUsd, costUsd): Promise<void> {
      await budget.settle(reservedUsd, costUsd);
      await charge(counts(costUsd) - counts(reservedUsd));
    },
  };
}
