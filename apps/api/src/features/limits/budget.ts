import type { App } from "../../platform/app.ts";
import { utcDay } from "../../platform/storage/period.ts";

/** Money for calls to models, in US dollars. */
export interface Purse {
  /** Sets money aside before a call, and says whether there was enough. */
  reserve(usd: number): Promise<boolean>;
  /** Replaces a reservation with what the call cost. */
  settle(reservedUsd: number, costUsd: number): Promise<void>;
}

// One statement, so that processes cannot overspend together.
const RESERVE = `
  INSERT INTO pats."Spend" AS spend (day, usd) SELECT $1::date, $2::float8 WHERE $2::float8 <= $3::float8
  ON CONFLICT (day) DO UPDATE SET usd = spend.usd + $2 WHERE spend.usd + $2 <= $3 RETURNING usd`;

/** Today's budget. */
export function purseOf(app: App): Purse {
  const day = utcDay(app.now());
  return {
    async reserve(usd): Promise<boolean> {
      if (usd === 0) return true;
      return (await app.db.query(RESERVE, [day, usd, app.site.current.config.dailyBudgetUsd])).length > 0;
    },
    async settle(reservedUsd, costUsd): Promise<void> {
      const usd = { increment: costUsd - reservedUsd };
      await app.db.prisma.spend.updateMany({ where: { day: new Date(day) }, data: { usd } });
    },
  };
}

/** In US dollars, calls in flight included. */
export async function spentToday(app: App): Promise<number> {
  return (await app.db.prisma.spend.findUnique({ where: { day: new Date(utcDay(app.now())) } }))?.usd ?? 0;
}
