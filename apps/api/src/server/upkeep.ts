import { expireClosedAsks, expireTurns } from "../features/digest/forget.ts";
import type { App } from "../platform/app.ts";
import { removeSafetyCopiesBefore } from "../platform/storage/backup/safety-copies.ts";
import type { Database } from "../platform/storage/database.ts";
import { DAY_MS } from "../platform/storage/period.ts";
import { type Repeating, repeat } from "../platform/storage/repeat.ts";

const EVERY_MS = 10 * 60_000;
const SAFETY_COPY_DAYS = 30;
/** Small, so that visitors' turns get the embedded database's one connection in between. */
const BATCH = 30;

/** Deletes a batch of transcripts, leaving their leads and gap questions. Returns whether there may be more. */
function expireTranscripts(db: Database, cutoff: Date): Promise<boolean> {
  return db.transaction(async (query) => {
    const expired = await query<{ id: string }>(
      `SELECT id FROM pats."Conversation" WHERE "createdAt" < $1 AND "lastSeenAt" < $1
       ORDER BY "createdAt" LIMIT ${BATCH}`,
      [cutoff],
    );
    if (expired.length === 0) return false;
    const ids = expired.map(({ id }) => id);
    await expireTurns(query, ids);
    await query(`DELETE FROM pats."Conversation" WHERE id = ANY ($1)`, [ids]);
    return true;
  });
}

async function deleteExpired({ db, site, now }: App, stopping: AbortSignal): Promise<void> {
  const daysAgo = (days: number): Date => new Date(Math.max(0, now().getTime() - days * DAY_MS));
  const cutoff = daysAgo(site.current.config.retentionDays);
  await db.query(`DELETE FROM pats."Counter" WHERE "expiresAt" < $1`, [now()]);
  await removeSafetyCopiesBefore(db, daysAgo(SAFETY_COPY_DAYS));
  for (const expireBatch of [expireTranscripts, expireClosedAsks]) {
    let more = true;
    while (more && !stopping.aborted) more = await expireBatch(db, cutoff);
  }
}

/** Deletes what has expired, now and every ten minutes. */
export function startUpkeep(app: App): Repeating {
  const upkeep = repeat(
    (stopping) => deleteExpired(app, stopping),
    EVERY_MS,
    (err) => app.log.warn({ err }, "could not delete expired data"),
  );
  void upkeep.run();
  return upkeep;
}
