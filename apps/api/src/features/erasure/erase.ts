import { removeSafetyCopiesHolding } from "../../platform/storage/backup/safety-copies.ts";
import type { Database } from "../../platform/storage/database.ts";
import { exclusively } from "../../platform/storage/exclusively.ts";
import { forgetAsks } from "../gaps/forget-asks.ts";
import { forgetOldVersions, readAsks } from "./leftovers.ts";

/**
 * Erases a conversation with its lead, its gap questions and those kept as checks, even after its transcript has expired. `id` is the
 * conversation's, which is also its lead's. Gives the paths of the safety copies that went with it.
 */
export async function eraseConversation(db: Database, id: string): Promise<string[]> {
  await forgetOldVersions(db, await readAsks(db, [id]));
  await exclusively(db, "console", async (tx) => {
    // The conversation goes first, so that a turn in flight can store nothing more.
    await tx.conversation.deleteMany({ where: { id } });
    await tx.lead.deleteMany({ where: { id } });
    await tx.check.deleteMany({ where: { conversationId: id } });
    await forgetAsks(tx, { conversationId: id });
  });
  return removeSafetyCopiesHolding(db, [id]);
}
