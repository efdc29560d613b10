import { wordTokensOf } from "@pats/core/text";
import type { Prisma } from "../../generated/client.ts";
import { BATCH_ROWS } from "../../platform/storage/batch.ts";
import type { Database } from "../../platform/storage/database.ts";
import { exclusively, type Transaction } from "../../platform/storage/exclusively.ts";
import { gapOfPath, savedPaths } from "./documents.ts";

/** Deletes the gaps that nobody asks and that hold nothing of the owner's. */
export async function pruneGaps(tx: Transaction): Promise<void> {
  const documented = (await savedPaths(tx)).flatMap((path) => gapOfPath(path) ?? []);
  await tx.gap.deleteMany({
    where: {
      id: { notIn: documented },
      conversations: 0,
      draftText: null,
      OR: [{ starter: null }, { status: "open" }],
    },
  });
}

/** Sets a gap's count and place in the list from its asks, after some have come or gone. */
export async function recount(tx: Transaction, id: string): Promise<void> {
  const askers = await tx.gapAsk.groupBy({ by: ["conversationId"], where: { gapId: id }, _max: { createdAt: true } });
  const latest = askers.reduce((most, { _max }) => Math.max(most, _max.createdAt?.getTime() ?? 0), 0);
  await tx.gap.update({
    where: { id },
    data: { conversations: askers.length, ...(askers.length > 0 && { askedAt: new Date(latest) }) },
  });
}

/** The owner's name for a gap goes if it holds a word that only the forgotten questions had, as a visitor's name is. */
async function forgetName(tx: Transaction, id: string, name: string, questions: readonly string[]): Promise<void> {
  const theirs = new Set(questions.flatMap(wordTokensOf).map(({ key }) => key));
  for (const { text } of wordTokensOf(name).filter(({ key }) => theirs.has(key))) {
    const where = { gapId: id, question: { contains: text, mode: "insensitive" as const } };
    if (!(await tx.gapAsk.findFirst({ where }))) await tx.gap.update({ where: { id }, data: { name: null } });
  }
}

/** Takes questions out of their gaps. The caller holds the `console` lock. */
export async function forgetAsks(tx: Transaction, where: Prisma.GapAskWhereInput): Promise<void> {
  const asks = await tx.gapAsk.findMany({ where, select: { gapId: true, conversationId: true, question: true } });
  if (asks.length === 0) return;
  await tx.gapAsk.deleteMany({ where });
  for (const id of new Set(asks.flatMap(({ gapId }) => gapId ?? []))) {
    const own = asks.filter(({ gapId }) => gapId === id);
    const askers = [...new Set(own.map(({ conversationId }) => conversationId))];
    const gone = askers.length - (await countAskers(tx, id, askers));
    const { name } = await tx.gap.update({ where: { id }, data: { conversations: { decrement: gone } } });
    const questions = own.map(({ question }) => question);
    if (name) await forgetName(tx, id, name, questions);
  }
  await pruneGaps(tx);
}

/** How many of these conversations have an ask in the gap. */
async function countAskers(tx: Transaction, gapId: string, conversationIds: string[]): Promise<number> {
  const where = { gapId, conversationId: { in: conversationIds } };
  return (await tx.gapAsk.groupBy({ by: ["conversationId"], where })).length;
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
