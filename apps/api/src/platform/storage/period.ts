import type { Database } from "./database.ts";

export const DAY_MS: number = 86_400_000;

/** As YYYY-MM-DD. */
export function utcDay(time: Date): string {
  return time.toISOString().slice(0, 10);
}

/** The last `count` UTC days, oldest first. */
export function lastDays(now: Date, count: number): string[] {
  return Array.from({ length: count }, (_, index) => utcDay(new Date(now.getTime() - (count - 1 - index) * DAY_MS)));
}

/** A Prisma filter for the times within `days`, which follow one another. */
export function during(days: readonly string[]): { gte: Date; lt: Date } {
  const gte = new Date(`${days[0]}T00:00:00Z`);
  return { gte, lt: new Date(gte.getTime() + days.length * DAY_MS) };
}

export type DayCount<Group> = Group & { readonly day: string; readonly count: number };

/**
 * Counts a table's rows for each of `days` and each value of the columns `by`. It is SQL because Prisma cannot group
 * by the day of a time. The table needs an index that starts with `createdAt` and holds every column named.
 */
export function countByDay<Group>(
  db: Database,
  days: readonly string[],
  { table, by, where = "true" }: { table: string; by: readonly (keyof Group & string)[]; where?: string },
): Promise<DayCount<Group>[]> {
  const columns = by.map((column) => `"${column}"`);
  return db.query(
    `SELECT day, counted.* FROM unnest($1::text[]) day, LATERAL (
       SELECT ${[...columns, "count(*)::int"].join(", ")} FROM pats."${table}"
       WHERE "createdAt" >= (day || 'T00:00Z')::timestamptz AND "createdAt" < (day || 'T24:00Z')::timestamptz
         AND ${where}
       GROUP BY ${columns.join(", ") || "()"}
     ) counted`,
    [days],
  );
}

export function totalOf(counts: readonly { readonly count: number }[]): number {
  return counts.reduce((sum, { count }) => sum + count, 0);
}

/** The total for each of `names`, of the counts that `belongs` gives to it. */
export function totalsOf<Name extends string, Count extends { readonly count: number }>(
  names: readonly Name[],
  counts: readonly Count[],
  belongs: (count: Count, name: Name) => boolean,
): Record<Name, number> {
  const entries = names.map((name) => [name, totalOf(counts.filter((count) => belongs(count, name)))]);
  return Object.fromEntries(entries);
}

/** Looks up the counts of one day. */
export function byDay<Count extends { readonly day: string }>(counts: readonly Count[]): (day: string) => Count[] {
  const days = new Map<string, Count[]>();
  for (const count of counts) days.set(count.day, [...(days.get(count.day) ?? []), count]);
  return (day) => days.get(day) ?? [];
}
