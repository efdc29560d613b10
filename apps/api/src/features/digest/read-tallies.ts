import type { App } from "../../platform/app.ts";
import { lastDays } from "../../platform/storage/period.ts";
import { catchUp } from "./catch-up.ts";

/** One provider's counts on one day, by metric. `provider` is empty for those of whole turns. */
export interface DayTally {
  readonly day: string;
  readonly provider: string;
  readonly counts: Readonly<Record<string, number>>;
}

/** The days of a period, and the counts of either its turns or its provider calls. */
export async function readTallies(
  app: App,
  period: number,
  of: "turns" | "calls",
): Promise<{ days: string[]; tallies: DayTally[] }> {
  await catchUp(app);
  const days = lastDays(app.now(), period);
  const tallies = await app.db.query<DayTally>(
    `SELECT to_char(day, 'YYYY-MM-DD') AS day, provider, json_object_agg(metric, count) AS counts FROM pats."Tally" tally
     WHERE day BETWEEN $1::date AND $2::date AND (provider = '') = $3 AND count > 0 GROUP BY tally.day, provider`,
    [days[0], days.at(-1), of === "turns"],
  );
  return { days, tallies };
}

export function sumOf(tallies: readonly DayTally[], metric: string): number {
  return tallies.reduce((sum, { counts }) => sum + (counts[metric] ?? 0), 0);
}

/** The sum of `prefix:name` for each of `names`. */
export function sumsOf<Name extends string>(
  tallies: readonly DayTally[],
  prefix: string,
  names: readonly Name[],
): Record<Name, number> {
  return Object.fromEntries(names.map((name) => [name, sumOf(tallies, `${prefix}:${name}`)])) as Record<Name, number>;
}
