import { v7 as uuid } from "uuid";
import type { Lead, Prisma } from "../../generated/client.ts";
import type { App } from "../../platform/app.ts";
import { type MailFault, retryDelayMs } from "../../platform/mail/faults.ts";
import { exclusively, type Transaction } from "../../platform/storage/exclusively.ts";
import { dayStart } from "../limits/count-today.ts";
import { type Lane, readLanes } from "./lanes.ts";
import { lockLead } from "./record-lead.ts";

export type MailApp = Pick<App, "db" | "env" | "site" | "log" | "now">;

/** Well above a send's time limit, so that a claim lapses only when its process has died. */
export const CLAIM_MS: number = 60_000;
/** A lead with no contact detail waits for this much quiet, in case one follows. */
export const LEAD_QUIET_MS: number = 30 * 60_000;

/** The leads that are still to be mailed. */
export const PENDING = { sentAt: null, status: { not: "closed" } } as const;

/** The right to send one email. It counts against its lane from the start, so two processes cannot pass the cap. */
export interface Claim {
  readonly mailingId: string;
  readonly leads: readonly Lead[];
}

const lapsed = (column: "claimedUntil" | "retryAt", now: Date): Prisma.LeadWhereInput => ({
  OR: [{ [column]: null }, { [column]: { lte: now } }],
});

async function claim(tx: Transaction, now: Date, lane: Lane["name"], ids: string[]): Promise<Claim | undefined> {
  const leads = await tx.lead.updateManyAndReturn({
    where: { id: { in: ids }, sentAt: null, ...lapsed("claimedUntil", now) },
    data: { claimedUntil: new Date(now.getTime() + CLAIM_MS), attempts: { increment: 1 } },
  });
  if (leads.length === 0) return undefined;
  await tx.mailing.deleteMany({ where: { at: { lt: dayStart(now) } } });
  const { id } = await tx.mailing.create({ data: { id: uuid(), lane, at: now } });
  return { mailingId: id, leads: leads.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)) };
}

/** Claims one lead, unless it is sent or being sent. No cap or wait applies. */
export function claimLead(app: MailApp, id: string): Promise<Claim | undefined> {
  return app.db.prisma.$transaction((tx) => claim(tx, app.now(), "own", [id]));
}

/** Those with contact details first, then the oldest. */
async function dueIn(tx: Transaction, { name, size }: Lane, now: Date): Promise<string[]> {
  const talking = { lastSeenAt: { gt: new Date(now.getTime() - LEAD_QUIET_MS) } };
  const ids: string[] = [];
  for (const ready of [
    { contacts: { isEmpty: false } },
    { contacts: { isEmpty: true }, conversation: { isNot: talking } },
  ]) {
    const leads = await tx.lead.findMany({
      where: {
        ...PENDING,
        ...ready,
        crowded: name === "crowd",
        AND: [lapsed("claimedUntil", now), lapsed("retryAt", now)],
      },
      select: { id: true },
      orderBy: [{ createdAt: "asc" }, { id: "asc" }],
      take: size - ids.length,
    });
    ids.push(...leads.map(({ id }) => id));
  }
  return ids;
}

/** Claims the next email that is due at `now`. */
export function claimNext(app: MailApp, now: Date): Promise<Claim | undefined> {
  return exclusively(app.db, "outbox", async (tx) => {
    for (const lane of await readLanes(tx, now, app.site.current.config.limits.emailsPerDay)) {
      const ids = lane.opensAt <= now ? await dueIn(tx, lane, now) : [];
      if (ids.length > 0) return claim(tx, now, lane.name, ids);
    }
    return undefined;
  });
}

/** The first time after `now` at which a waiting lead may fall due. Infinity if there is none. */
export async function nextDueTime({ db: { prisma }, site }: MailApp, now: Date): Promise<number> {
  if (!(await prisma.lead.findFirst({ where: PENDING, select: { id: true } }))) return Infinity;
  const soonest = async (column: "claimedUntil" | "retryAt"): Promise<Date | null> => {
    const where = { ...PENDING, [column]: { gt: now } };
    return (await prisma.lead.aggregate({ where, _min: { claimedUntil: true, retryAt: true } }))._min[column];
  };
  const { _min: talking } = await prisma.conversation.aggregate({
    where: {
      lastSeenAt: { gt: new Date(now.getTime() - LEAD_QUIET_MS) },
      lead: { ...PENDING, contacts: { isEmpty: true } },
    },
    _min: { lastSeenAt: true },
  });
  const lanes = await readLanes(prisma, now, site.current.config.limits.emailsPerDay);
  const times = [
    await soonest("claimedUntil"),
    await soonest("retryAt"),
    talking.lastSeenAt && new Date(talking.lastSeenAt.getTime() + LEAD_QUIET_MS),
    ...lanes.map(({ opensAt }) => opensAt),
  ];
  return Math.min(...times.flatMap((time) => (time && time > now ? [time.getTime()] : [])));
}

/** `mailed` is the lead as its email described it. A detail that was left since keeps the lead in the outbox. */
export async function markSent(app: MailApp, mailed: Lead, at: Date): Promise<void> {
  await app.db.prisma.$transaction(async (tx) => {
    for (const { id, unmailed: before, firstSentAt, replyTo } of await lockLead(tx, mailed.id)) {
      const changedTo = replyTo === mailed.replyTo ? undefined : replyTo;
      const unmailed = before.filter((contact) => contact === changedTo || !mailed.contacts.includes(contact));
      const sent = unmailed.length === 0 ? { sentAt: at, retryAt: null } : {};
      await tx.lead.update({
        where: { id },
        data: { ...sent, unmailed, firstSentAt: firstSentAt ?? at, attempts: 0, claimedUntil: null, fault: null },
      });
    }
  });
}

export async function markFailed(
  { db: { prisma }, now }: MailApp,
  { mailingId, leads }: Claim,
  fault: MailFault,
): Promise<void> {
  for (const { id, attempts } of leads) {
    await prisma.lead.updateMany({
      where: { id, attempts, sentAt: null },
      data: { claimedUntil: null, fault, retryAt: new Date(now().getTime() + retryDelayMs(fault, attempts)) },
    });
  }
  await prisma.mailing.deleteMany({ where: { id: mailingId } });
}

/** For when the cause of earlier failures may have gone. */
export async function endBackoff(app: MailApp): Promise<void> {
  await app.db.prisma.lead.updateMany({ where: { sentAt: null, retryAt: { not: null } }, data: { retryAt: null } });
}
