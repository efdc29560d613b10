import type { App } from "../../platform/app.ts";
import { removeSafetyCopiesBefore } from "../../platform/storage/backup/safety-copies.ts";
import { BATCH_ROWS, inBatches } from "../../platform/storage/batch.ts";
import type { Database } from "../../platform/storage/database.ts";
import { exclusively } from "../../platform/storage/exclusively.ts";
import { DAY_MS } from "../../platform/storage/period.ts";
import { expireClosedAsks } from "../gaps/forget-asks.ts";

const SAFETY_COPY_DAYS = 30;

/** Deletes a batch of transcripts, leaving their leads and gap questions. Returns whether there may be more. */
function expireTranscripts(db: Database, cutoff: Date): Promise<boolean> {
  return exclusively(db, "console", async (tx) => {
    const expired = await tx.conversation.findMany({
      where: { createdAt: { lt: cutoff }, lastSeenAt: { lt: cutoff } },
      orderBy: { createdAt: "asc" },
      select: { id: true },
      take: BATCH_ROWS,
    });
    await tx.conversation.deleteMany({ where: { id: { in: expired.map(({ id }) => id) } } });
    return expired.length === BATCH_ROWS;
  });
}

/** Deletes whatever has been kept for as long as it may be. */
export async function deleteExpired({ db, site, now }: App, stopping?: AbortSignal): Promise<void> {
  const daysAgo = (days: number): Date => new Date(Math.max(0, now().getTime() - days * DAY_MS));
  const cutoff = daysAgo(site.current.config.retentionDays);
  await db.prisma.counter.deleteMany({ where: { expiresAt: { lt: now() } } });
  await removeSafetyCopiesBefore(db, daysAgo(SAFETY_COPY_DAYS));
  await inBatches(() => expireTranscripts(db, cutoff), stopping);
  await inBatches(() => expireClosedAsks(db, cutoff), stopping);
}
