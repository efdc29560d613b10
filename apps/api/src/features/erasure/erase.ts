import { removeSafetyCopiesHolding } from "../../platform/storage/backup/safety-copies.ts";
import type { Database } from "../../platform/storage/database.ts";
import { eraseFromConsole } from "../digest/forget.ts";

/**
 * Erases a conversation with its lead and its gap questions, even after its transcript has expired. `id` is the
 * conversation's, which is also its lead's. Gives the paths of the safety copies that went with it.
 */
export async function eraseConversation(db: Database, id: string): Promise<string[]> {
  await db.transaction(async (query) => {
    await eraseFromConsole(query, [id]);
    await query(`DELETE FROM pats."Lead" WHERE id = $1 OR "conversationId" = $1`, [id]);
    await query(`DELETE FROM pats."Conversation" WHERE id = $1`, [id]);
  });
  return removeSafetyCopiesHolding(db, [id]);
}
