import type { Prisma } from "../../generated/client.ts";
import { backoffMs } from "../../platform/mail/faults.ts";
import { DAY_MS } from "../../platform/storage/period.ts";
import { dayStart } from "../limits/count-today.ts";

/**
 * A way out of the outbox. A lead has an email of its `own` until the day's cap, and then shares one in `overflow`.
 * Those from an address that is past its share wait in `crowd`, where they hold up nobody else.
 */
export interface Lane {
  readonly name: "own" | "overflow" | "crowd";
  /** The most leads in one email. */
  readonly size: number;
  readonly opensAt: Date;
}

const SHARED_LEADS = 100;

/** In order of precedence. Shared emails grow further apart through the day, so that each lane sends about 30 at most. */
export async function readLanes(prisma: Prisma.TransactionClient, now: Date, cap: number): Promise<Lane[]> {
  const today = dayStart(now);
  const used = await prisma.mailing.groupBy({
    by: ["lane"],
    where: { at: { gte: today } },
    _count: true,
    _max: { at: true },
  });
  const shared = (name: Lane["name"]): Lane => {
    const { _count = 0, _max } = used.find(({ lane }) => lane === name) ?? {};
    return { name, size: SHARED_LEADS, opensAt: _max?.at ? new Date(_max.at.getTime() + backoffMs(_count)) : today };
  };
  const isCapped = (used.find(({ lane }) => lane === "own")?._count ?? 0) >= cap;
  return [
    { name: "own", size: 1, opensAt: new Date(today.getTime() + (isCapped ? DAY_MS : 0)) },
    shared("overflow"),
    shared("crowd"),
  ];
}
