import type { Prisma } from "../../generated/client.ts";
import { BATCH_ROWS } from "../../platform/storage/batch.ts";
import type { Database } from "../../platform/storage/database.ts";
import { exclusively, type Transaction } from "../../platform/storage/exclusively.ts";

/** Deletes those of the gaps that nobody asks and that hold nothing of the owner's. */
export async function pruneGaps(tx: Transaction, ids: readonly string[]): Promise<void> {
  await tx.gap.deleteMany({
    where: {
      id: { in: [...ids] },
      conversations: 0,
      answer: null,
      boundary: null,
      OR: [{ starter: null }, { status: "open" }],
    },
  });
}

/** Opens the gaps whose answers or boundaries have been removed from the site, and keeps no copy of those. */
export async function clearGaps(
  tx: Transaction,
  { answers, boundaries }: Record<"answers" | "boundaries", string[]>,
): Promise<void> {
  await tx.gap.updateMany({ where: { id: { in: answers } }, data: { heading: null, answer: null, publishedAt: null } });
  await tx.gap.updateMany({
    where: { OR: [{ id: { in: answers }, status: "answered" }, { id: { in: boundaries } }] },
    data: { status: "open", closedAt: null, boundary: null },
  });
  await pruneGaps(tx, [...answers, ...boundaries]);
}

/** Takes questions out of their gaps. The caller holds the `console` lock. */
export async function forgetAsks(tx: Transaction, where: Prisma.GapAskWhereInput): Promise<void> {
  const askers = await tx.gapAsk.groupBy({ by: ["gapId", "conversationId"], where });
  await tx.gapAsk.deleteMany({ where });
  for (const { gapId, conversationId } of askers) {
    if (!gapId || (await tx.gapAsk.count({ where: { gapId, conversationId } })) > 0) continue;
    await tx.gap.update({ where: { id: gapId }, data: { conversations: { decrement: 1 } } });
    await pruneGaps(tx, [gapId]);
  }
}

/** Deletes a batch of what was asked before `cutoff` in gaps that are closed. Returns whether there may be more. */
export function expireClosedAsks(db: Database, cutoff: Date): Promise<boolean> {
  return exclusively(db, "console", async (tx) => {
    const asks = await tx.gapAsk.findMany({
      where: { createdAt: { lt: cutoff }, gap: { status: { not: "open" } } },
      select: { id: true },
      take: BATCH_ROWS,
    });
    await forgetAsks(tx, { id: { in: asks.map(({ id }) => id) } });
    return asks.length === BATCH_ROWS;
  });
}
