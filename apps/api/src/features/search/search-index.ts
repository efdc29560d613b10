import type { Prisma } from "../../generated/client.ts";
import { BATCH_ROWS, inBatches } from "../../platform/storage/batch.ts";
import type { Database } from "../../platform/storage/database.ts";
import { exclusively } from "../../platform/storage/exclusively.ts";
import { labelOf } from "./label-of.ts";
import { readSearch, toSearchable } from "./search-words.ts";

/** The filter for the entries that a search finds. */
export function matching(search: string): Prisma.ConversationIndexWhereInput {
  return { OR: readSearch(search).map((parts) => ({ AND: parts.map((contains) => ({ words: { contains } })) })) };
}

/** Writes the conversations' entries afresh, from their turns and from any message that only their lead holds. */
export function indexConversations(db: Database, ids: readonly string[]): Promise<void> {
  const where = { id: { in: [...new Set(ids)] } };
  return exclusively(db, "console", async (tx) => {
    const conversations = await tx.conversation.findMany({
      where,
      select: {
        id: true,
        createdAt: true,
        lead: { select: { messages: true } },
        turns: { select: { id: true, question: true, outcome: true }, orderBy: [{ createdAt: "asc" }, { id: "asc" }] },
      },
    });
    const data = conversations.map(({ id, createdAt, lead, turns }) => ({
      id,
      createdAt,
      outcomes: [...new Set(turns.map(labelOf))],
      words: toSearchable([...(lead?.messages ?? []), ...turns.map(({ question }) => question)]),
    }));
    await tx.conversationIndex.deleteMany({ where });
    await tx.conversationIndex.createMany({ data });
    const read = conversations.flatMap(({ turns }) => turns.map(({ id }) => id));
    await tx.turn.updateMany({ where: { id: { in: read }, indexed: false }, data: { indexed: true } });
  });
}

/** Takes new turns into the index. It is done afterwards, so that a visitor's turn does not pay for it. */
export function indexNewTurns(db: Database, stopping?: AbortSignal): Promise<void> {
  return inBatches(async () => {
    const turns = await db.prisma.turn.findMany({
      where: { indexed: false },
      orderBy: { createdAt: "asc" },
      select: { conversationId: true },
      take: BATCH_ROWS,
    });
    const ids = turns.map(({ conversationId }) => conversationId);
    if (ids.length > 0) await indexConversations(db, ids);
    return ids.length === BATCH_ROWS;
  }, stopping);
}
