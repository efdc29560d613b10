import type { Prisma } from "../../generated/client.ts";
import { DAY_MS } from "../../platform/storage/period.ts";

/** When the UTC day of `time` began. */
export function dayStart(time: Date): Date {
  return new Date(time.getTime() - (time.getTime() % DAY_MS));
}

/** Adds to `name`'s count for the UTC day of `time`, across all processes, and gives the new count. */
export async function countToday(
  prisma: Prisma.TransactionClient,
  name: string,
  time: Date,
  amount = 1,
): Promise<number> {
  const expiresAt = new Date(dayStart(time).getTime() + DAY_MS);
  const key = `${name}:${expiresAt.getTime()}`;
  const { count } = await prisma.counter.upsert({
    where: { key },
    create: { key, count: amount, expiresAt },
    update: { count: { increment: amount } },
  });
  return count;
}
