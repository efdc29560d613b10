import type { Counter, Prisma } from "../../generated/client.ts";
import type { Database } from "../../platform/storage/database.ts";
import { DAY_MS } from "../../platform/storage/period.ts";

/** When the UTC day of `time` began. */
export function dayStart(time: Date): Date {
  return new Date(time.getTime() - (time.getTime() % DAY_MS));
}

function counterOf(name: string, time: Date): Omit<Counter, "count"> {
  const expiresAt = new Date(dayStart(time).getTime() + DAY_MS);
  return { key: `${name}:${expiresAt.getTime()}`, expiresAt };
}

/** Adds to `name`'s count for the UTC day of `time`, across all processes, and gives the new count. */
export async function countToday(
  prisma: Prisma.TransactionClient,
  name: string,
  time: Date,
  amount = 1,
): Promise<number> {
  const { key, expiresAt } = counterOf(name, time);
  const { count } = await prisma.counter.upsert({
    where: { key },
    create: { key, count: amount, expiresAt },
    update: { count: { increment: amount } },
  });
  return count;
}

const COUNT_UNFLUSHED = `
  INSERT INTO pats."Counter" AS counter (key, count, "expiresAt")
  SELECT $1, $2, $3 FROM set_config('synchronous_commit', 'off', true)
  ON CONFLICT (key) DO UPDATE SET count = counter.count + $2 RETURNING count`;

/** As `countToday`, for a turn: it does not wait for the disk, because storing what was counted does. */
export async function countTodayInTurn(db: Database, name: string, time: Date, amount: number): Promise<number> {
  const { key, expiresAt } = counterOf(name, time);
  const [row] = await db.query<Pick<Counter, "count">>(COUNT_UNFLUSHED, [key, amount, expiresAt]);
  return row?.count ?? amount;
}
