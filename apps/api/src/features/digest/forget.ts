import type { Database, Query } from "../../platform/storage/database.ts";
import { takeLock, withLock } from "../../platform/storage/with-lock.ts";
import { BATCH_ROWS } from "./batch.ts";
import { tallyConversations, tallyTurns } from "./tally.ts";

const DELETE_ASKS = `
  WITH gone AS (DELETE FROM pats."GapAsk" WHERE id = ANY ($1::bigint[]) RETURNING "gapId", "conversationId"),
  lost AS (
    SELECT "gapId", count(DISTINCT "conversationId") AS conversations FROM gone LEFT JOIN LATERAL (
      SELECT true AS remains FROM pats."GapAsk"
      WHERE "conversationId" = gone."conversationId" AND "gapId" = gone."gapId" AND id <> ALL ($1::bigint[]) LIMIT 1
    ) other ON true
    WHERE remains IS NULL GROUP BY "gapId"
  )
  UPDATE pats."Gap" gap SET conversations = gap.conversations - lost.conversations FROM lost
  WHERE gap.id = lost."gapId" RETURNING gap.id`;

const EXPIRED_ASKS = `
  SELECT ask.id FROM pats."Gap" gap, LATERAL (
    SELECT id FROM pats."GapAsk" WHERE "gapId" = gap.id AND "createdAt" < $1 ORDER BY "createdAt" LIMIT ${BATCH_ROWS}
  ) ask
  WHERE status IN ('answered', 'dismissed', 'boundary') AND conversations > 0 LIMIT ${BATCH_ROWS}`;

type Row = { readonly id: string };
const idsOf = (rows: readonly Row[]): string[] => rows.map(({ id }) => id);

/** Deletes those of the gaps that nobody asks and that hold nothing of the owner's. */
export async function pruneGaps(query: Query, ids: readonly string[]): Promise<void> {
  await query(
    `DELETE FROM pats."Gap" WHERE id = ANY ($1)
     AND conversations = 0 AND answer IS NULL AND boundary IS NULL AND (starter IS NULL OR status = 'open')`,
    [ids],
  );
}

async function deleteAsks(query: Query, asks: readonly Row[]): Promise<void> {
  if (asks.length > 0) await pruneGaps(query, idsOf(await query<Row>(DELETE_ASKS, [idsOf(asks)])));
}

/** Takes conversations out of the digest. The caller deletes them in the same transaction. Their gaps stay. */
export async function expireTurns(query: Query, conversationIds: readonly string[]): Promise<void> {
  const values = [conversationIds];
  await takeLock(query, "digest");
  // From here on, a turn in flight cannot be stored in them.
  await query(`SELECT FROM pats."Conversation" WHERE id = ANY ($1) FOR UPDATE`, values);
  const turns = await query<Row>(`SELECT id FROM pats."Turn" WHERE "conversationId" = ANY ($1) AND digested`, values);
  const indexed = await query<Row>(`DELETE FROM pats."ConversationIndex" WHERE id = ANY ($1) RETURNING id`, values);
  await tallyTurns(query, idsOf(turns), -1);
  await tallyConversations(query, idsOf(indexed), -1);
}

/** As `expireTurns`, and also takes what they asked out of the gaps. */
export async function eraseFromConsole(query: Query, conversationIds: readonly string[]): Promise<void> {
  await expireTurns(query, conversationIds);
  const asks = await query<Row>(`SELECT id FROM pats."GapAsk" WHERE "conversationId" = ANY ($1)`, [conversationIds]);
  await deleteAsks(query, asks);
}

/** Deletes a batch of what was asked before `cutoff` in gaps that are closed. Returns whether there may be more. */
export function expireClosedAsks(db: Database, cutoff: Date): Promise<boolean> {
  return withLock(db, "digest", async (query) => {
    const asks = await query<Row>(EXPIRED_ASKS, [cutoff]);
    await deleteAsks(query, asks);
    return asks.length === BATCH_ROWS;
  });
}
