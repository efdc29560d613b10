import type { Lead } from "../../generated/client.ts";
import type { App } from "../../platform/app.ts";
import type { Query } from "../../platform/storage/database.ts";
import { budgetDay } from "../limits/budget.ts";
import { type MailFault, retryDelayMs } from "./mail-faults.ts";

export type MailApp = Omit<App, "mailer">;

/** Well above a send's time limit, so that a claim lapses only when its process has died. */
export const CLAIM_MS: number = 60_000;

const UNCLAIMED = `"sentAt" IS NULL AND ("claimedUntil" IS NULL OR "claimedUntil" <= $1)`;

/** Sends in flight count, or two processes could each take the day's last place. */
export async function emailsToday(query: Query, now: Date): Promise<number> {
  const [row] = await query<{ count: number }>(
    `SELECT count(*)::int FROM pats."Lead" WHERE "sentAt" >= $2 OR ("sentAt" IS NULL AND "claimedUntil" > $1)`,
    [now, new Date(budgetDay(now))],
  );
  return row?.count ?? 0;
}

async function nextDue(app: MailApp, query: Query): Promise<string | undefined> {
  const now = app.now();
  if ((await emailsToday(query, now)) >= app.site.current.config.limits.emailsPerDay) return undefined;
  const [lead] = await query<{ id: string }>(
    `SELECT id FROM pats."Lead" lead
     WHERE ${UNCLAIMED} AND status <> 'closed' AND ("retryAt" IS NULL OR "retryAt" <= $1)
       AND (cardinality(contacts) > 0 OR NOT EXISTS (
         SELECT FROM pats."Conversation" WHERE id = lead."conversationId" AND "lastSeenAt" > $2))
     ORDER BY cardinality(contacts) = 0, "createdAt", id LIMIT 1`,
    [now, new Date(now.getTime() - 30 * 60_000)],
  );
  return lead?.id;
}

/** Takes the right to send a lead, unless it is sent or being sent. No cap or wait applies. */
export async function claim(app: MailApp, id: string, query: Query = app.db.query): Promise<Lead | undefined> {
  const now = app.now();
  const [lead] = await query<Lead>(
    `UPDATE pats."Lead" SET "claimedUntil" = $2, attempts = attempts + 1 WHERE id = $3 AND ${UNCLAIMED} RETURNING *`,
    [now, new Date(now.getTime() + CLAIM_MS), id],
  );
  return lead;
}

/** Claims the lead whose turn it is: those with contact details first, then the oldest. */
export async function claimNext(app: MailApp): Promise<Lead | undefined> {
  if (!(await nextDue(app, app.db.query))) return undefined;
  return app.db.transaction(async (query) => {
    await query("SELECT pg_advisory_xact_lock(hashtext('pats.outbox'))");
    const id = await nextDue(app, query);
    return id ? claim(app, id, query) : undefined;
  });
}

export async function markSent(app: MailApp, id: string, sentAt: Date): Promise<void> {
  await app.db.query(
    `UPDATE pats."Lead" SET "sentAt" = $2, "claimedUntil" = NULL, fault = NULL, "retryAt" = NULL WHERE id = $1`,
    [id, sentAt],
  );
}

export async function markFailed(app: MailApp, { id, attempts }: Lead, fault: MailFault): Promise<void> {
  await app.db.query(
    `UPDATE pats."Lead" SET "claimedUntil" = NULL, fault = $3, "retryAt" = $4
     WHERE id = $1 AND attempts = $2 AND "sentAt" IS NULL`,
    [id, attempts, fault, new Date(app.now().getTime() + retryDelayMs(fault, attempts))],
  );
}

/** For when the cause of earlier failures may have gone. */
export async function endBackoff(app: MailApp): Promise<void> {
  await app.db.query(`UPDATE pats."Lead" SET "retryAt" = NULL WHERE "sentAt" IS NULL AND "retryAt" IS NOT NULL`);
}
