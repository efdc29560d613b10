import type { Counter } from "../../generated/client.ts";
import type { App } from "../../platform/app.ts";

/** Counts a hit on key `$1` at time `$2`, in a window that ends at `$3` if it starts now. Returns its row. */
export const COUNT_HIT: string = `
  INSERT INTO pats."Counter" AS counter (key, count, "expiresAt") VALUES ($1, 1, $3)
  ON CONFLICT (key) DO UPDATE SET
    count = CASE WHEN counter."expiresAt" > $2 THEN counter.count + 1 ELSE 1 END,
    "expiresAt" = CASE WHEN counter."expiresAt" > $2 THEN counter."expiresAt" ELSE $3 END
  RETURNING count, "expiresAt"`;

export function hitValues(key: string, now: Date, windowMs: number): [string, Date, Date] {
  return [key, now, new Date(now.getTime() + windowMs)];
}

/** How many hits `key` has had in its current window, this one included, across all processes. */
export async function countHit(
  app: Pick<App, "db" | "now">,
  key: string,
  windowMs: number,
): Promise<Omit<Counter, "key">> {
  const [row] = await app.db.query<Counter>(COUNT_HIT, hitValues(key, app.now(), windowMs));
  return row ?? { count: 1, expiresAt: app.now() };
}
