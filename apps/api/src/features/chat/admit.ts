import type { Ask } from "@pats/client/contract";
import type { App } from "../../platform/app.ts";
import { hashToken } from "../../platform/hash-token.ts";
import { READ_REVISION } from "../../platform/site/edits.ts";
import { DAY_MS } from "../../platform/storage/period.ts";
import { addressKey } from "../limits/address-key.ts";
import { allowanceOf, weightOf } from "../limits/allowance.ts";
import { COUNT_HIT, hitValues } from "../limits/count-hit.ts";
import type { TurnMemory } from "../turn/types.ts";
import { CONVERSATION_QUIET_MS } from "./conversation.ts";
import type { StoredReply } from "./store-turn.ts";

/** Everything that a turn needs from the database before it starts. */
export interface Admission {
  /** Null when the conversation is unknown, closed or out of turns. */
  readonly conversationId: string | null;
  /** The conversation, if it is out of turns but not yet closed. */
  readonly exhaustedId: string | null;
  /** The limit that the address is past, if any, and when this message would be let in. */
  readonly limit: "minute" | "day" | null;
  readonly retryAt: Date;
  /** The reply that this `requestId` already had. */
  readonly firstReply: StoredReply | null;
  readonly earlier: readonly TurnMemory[];
  readonly siteRevision: string | null;
}

// The daily allowance refills steadily, so a flood from a shared address stops hurting the others there once it ends.
// Its counter's expiry is when it will be full again: a message moves that on by `$10`, to at most a day ahead.
// One round trip, with no wait for the disk: a crash can lose only a count, and storing the turn flushes it anyway.
const ADMIT = `
  WITH hit AS (${COUNT_HIT}),
  allowed AS (
    INSERT INTO pats."Counter" AS counter (key, count, "expiresAt")
    SELECT $9, 0, $2::timestamptz + $10::interval FROM hit WHERE count <= $6::int8
    ON CONFLICT (key) DO UPDATE SET "expiresAt" = greatest(counter."expiresAt", $2) + $10::interval
    WHERE counter."expiresAt" + $10::interval <= $2::timestamptz + interval '24 hours'
    RETURNING key
  ),
  found AS (SELECT id, asked, "lastSeenAt" FROM pats."Conversation" WHERE "tokenHash" = $4),
  first AS (
    SELECT answer, blocks, coverage, citations FROM pats."Turn"
    WHERE "conversationId" = (SELECT id FROM found) AND "requestId" = $5
  ),
  open AS (
    UPDATE pats."Conversation" SET "lastSeenAt" = $2, asked = asked + (SELECT count(*) FROM allowed)
    WHERE id = (SELECT id FROM found) AND "lastSeenAt" > $7 AND asked < $8::int8 AND NOT EXISTS (SELECT FROM first)
    RETURNING id
  )
  SELECT
    (SELECT id FROM open) AS "conversationId",
    (SELECT id FROM found WHERE "lastSeenAt" > $7 AND asked >= $8::int8) AS "exhaustedId",
    CASE WHEN count > $6::int8 THEN 'minute' WHEN NOT EXISTS (SELECT FROM allowed) THEN 'day' END AS "limit",
    greatest(
      CASE WHEN count > $6::int8 THEN "expiresAt" ELSE $2 END,
      (SELECT "expiresAt" + $10::interval - interval '24 hours' FROM pats."Counter" WHERE key = $9)
    ) AS "retryAt",
    (SELECT to_json(first) FROM first) AS "firstReply",
    (SELECT coalesce(json_agg(memory ORDER BY "createdAt", id), '[]') FROM pats."Turn"
      WHERE "conversationId" = (SELECT id FROM open)) AS earlier,
    (${READ_REVISION}) AS "siteRevision"
  FROM hit, set_config('synchronous_commit', 'off', true)`;

/** Counts the message against its address and its conversation. */
export async function admit(app: App, { conversation, question, requestId }: Ask, ip: string): Promise<Admission> {
  const now = app.now();
  const { config } = app.site.current;
  const { requestsPerMinute, turnsPerConversation } = config.limits;
  const address = addressKey(app, ip);
  const [admission] = await app.db.query<Admission>(ADMIT, [
    ...hitValues(`ask:${address}`, now, 60_000),
    hashToken(conversation),
    requestId ?? null,
    requestsPerMinute,
    new Date(now.getTime() - CONVERSATION_QUIET_MS),
    turnsPerConversation,
    `day:${address}`,
    `${Math.floor((DAY_MS * weightOf(question)) / allowanceOf(config).messages)} milliseconds`,
  ]);
  if (!admission) throw new Error("The admission query returned no row.");
  return admission;
}
