import type { Owner } from "@pats/core/site";
import type { Query } from "../../platform/storage/database.ts";
import { gapIdOf } from "../gaps/gap-id.ts";
import { BATCH_ROWS, withinBatch } from "./batch.ts";

// A turn that began before the gap closed does not reopen it, and nothing reopens a boundary.
const REOPENS = `gap.status IN ('answered', 'dismissed') AND excluded."askedAt" >= gap."closedAt"`;

const GROUP = `
  WITH grouped AS (
    UPDATE pats."GapAsk" SET "gapId" = $2::jsonb ->> id::text WHERE id = ANY ($1::bigint[])
    RETURNING "gapId", "conversationId", "createdAt"
  )
  INSERT INTO pats."Gap" AS gap (id, conversations, "askedAt")
  SELECT "gapId", count(DISTINCT "conversationId") FILTER (WHERE earlier IS NULL), max("createdAt")
  FROM grouped LEFT JOIN LATERAL (
    SELECT true AS earlier FROM pats."GapAsk"
    WHERE "conversationId" = grouped."conversationId" AND "gapId" = grouped."gapId" LIMIT 1
  ) asked ON true
  GROUP BY "gapId"
  ON CONFLICT (id) DO UPDATE SET
    conversations = gap.conversations + excluded.conversations,
    "askedAt" = greatest(gap."askedAt", excluded."askedAt"),
    status = CASE WHEN ${REOPENS} THEN 'open' ELSE gap.status END,
    reopened = gap.reopened OR (${REOPENS})`;

/** Puts a batch of new unanswered questions into their gaps. */
export async function groupAsks(query: Query, owner: Owner): Promise<void> {
  const asks = withinBatch(
    await query<{ id: string; question: string }>(
      `SELECT id, question FROM pats."GapAsk" WHERE "gapId" IS NULL ORDER BY "gapId", "createdAt" LIMIT ${BATCH_ROWS}`,
    ),
  );
  if (asks.length === 0) return;
  const gapIds = Object.fromEntries(asks.map(({ id, question }) => [id, gapIdOf(question, owner)]));
  await query(GROUP, [Object.keys(gapIds), JSON.stringify(gapIds)]);
}
