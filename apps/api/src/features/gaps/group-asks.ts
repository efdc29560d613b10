import type { Owner } from "@pats/core/site";
import type { App } from "../../platform/app.ts";
import { BATCH_ROWS, inBatches } from "../../platform/storage/batch.ts";
import type { Database } from "../../platform/storage/database.ts";
import { exclusively, type Transaction } from "../../platform/storage/exclusively.ts";
import { gapIdOf } from "./gap-id.ts";

interface Ask {
  readonly id: bigint;
  readonly conversationId: string;
  readonly createdAt: Date;
}

async function addToGap(tx: Transaction, id: string, asks: readonly Ask[]): Promise<void> {
  const askers = [...new Set(asks.map(({ conversationId }) => conversationId))];
  const gap = await tx.gap.findUnique({ where: { id } });
  const counted = gap
    ? await tx.gapAsk.groupBy({ by: ["conversationId"], where: { gapId: id, conversationId: { in: askers } } })
    : [];
  const latest = Math.max(...asks.map(({ createdAt }) => createdAt.getTime()));
  // A turn that began before the gap closed does not reopen it, and nothing reopens a boundary.
  const reopens = gap?.closedAt && ["answered", "dismissed"].includes(gap.status) && latest >= gap.closedAt.getTime();
  const data = {
    conversations: (gap?.conversations ?? 0) + askers.length - counted.length,
    askedAt: new Date(Math.max(latest, gap?.askedAt.getTime() ?? 0)),
    ...(reopens && { status: "open", reopened: true }),
  };
  await tx.gap.upsert({ where: { id }, create: { id, ...data }, update: data });
  await tx.gapAsk.updateMany({ where: { id: { in: asks.map((ask) => ask.id) } }, data: { gapId: id } });
}

/** Groups a batch of new unanswered questions. Returns whether there may be more. */
export async function groupBatch(db: Database, owner: Owner): Promise<boolean> {
  const ungrouped = { where: { gapId: null }, orderBy: [{ gapId: "asc" as const }, { createdAt: "asc" as const }] };
  if (!(await db.prisma.gapAsk.findFirst({ ...ungrouped, select: { id: true } }))) return false;
  return exclusively(db, "console", async (tx) => {
    const asks = await tx.gapAsk.findMany({ ...ungrouped, take: BATCH_ROWS });
    const gaps = new Map<string, Ask[]>();
    for (const ask of asks) {
      const id = gapIdOf(ask.question, owner);
      gaps.set(id, [...(gaps.get(id) ?? []), ask]);
    }
    for (const [id, own] of gaps) await addToGap(tx, id, own);
    return asks.length === BATCH_ROWS;
  });
}

/** Puts new unanswered questions into their gaps. It is done afterwards, so that a visitor's turn does not pay for it. */
export function groupAsks(app: App, stopping?: AbortSignal): Promise<void> {
  return inBatches(() => groupBatch(app.db, app.site.current.config.owner), stopping);
}
