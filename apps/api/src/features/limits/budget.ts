import type { App } from "../../platform/app.ts";
import type { Panel } from "../turn/consult.ts";
import type { Turn } from "../turn/types.ts";

/** The UTC day that spending at `time` counts against. */
export function budgetDay(time: Date): string {
  return time.toISOString().slice(0, 10);
}

/** The server's providers for one turn, paid for from `day`'s budget. */
export interface PaidPanel extends Panel {
  readonly day: string;
  reservedUsd: number;
}

// One statement, so that processes cannot overspend together.
const RESERVE = `
  INSERT INTO pats."Spend" AS spend (day, usd) SELECT $1::date, $2::float8 WHERE $2::float8 <= $3::float8
  ON CONFLICT (day) DO UPDATE SET usd = spend.usd + $2 WHERE spend.usd + $2 <= $3 RETURNING usd`;

export function paidPanel(app: App): PaidPanel {
  const panel: PaidPanel = {
    providers: app.providers,
    deadlineMs: app.env.PATS_DEADLINE_MS,
    day: budgetDay(app.now()),
    reservedUsd: 0,
    async reserve(usd): Promise<boolean> {
      const rows = await app.db.query(RESERVE, [panel.day, usd, app.site.current.config.dailyBudgetUsd]);
      if (rows.length > 0) panel.reservedUsd = usd;
      return rows.length > 0;
    },
  };
  return panel;
}

/** Replaces reservations with what their turns cost. `$1` is a JSON array of `Settlement`s. */
export const SETTLE: string = `
  UPDATE pats."Spend" AS spend SET usd = spend.usd + due.usd
  FROM (SELECT day, sum(usd) AS usd FROM jsonb_to_recordset($1) AS each (day date, usd float8) GROUP BY day) due
  WHERE spend.day = due.day AND due.usd <> 0`;

export interface Settlement {
  readonly day: string;
  readonly usd: number;
}

export function settlement({ day, reservedUsd }: PaidPanel, { costUsd }: Turn): Settlement {
  return { day, usd: costUsd - reservedUsd };
}

/** In US dollars, calls in flight included. */
export async function spentToday(app: App): Promise<number> {
  const rows = await app.db.query<{ usd: number }>(`SELECT usd FROM pats."Spend" WHERE day = $1::date`, [
    budgetDay(app.now()),
  ]);
  return rows[0]?.usd ?? 0;
}

/** Whether, with `spentUsd` gone, too little is left for the smallest turn, so that `notes` is answering. */
export function isBudgetSpent(app: App, spentUsd: number): boolean {
  const site = app.site.current;
  const brief = { site, question: "", history: [], conciseness: site.config.dials.conciseness };
  const smallest = app.providers.reduce((sum, provider) => sum + provider.ceiling(brief), 0);
  return smallest > 0 && spentUsd + smallest > site.config.dailyBudgetUsd;
}
