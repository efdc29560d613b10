import type { Ask } from "@pats/client/contract";
import type { App } from "../../platform/app.ts";
import { hashToken } from "../../platform/hash-token.ts";
import { READ_REVISION } from "../../platform/site/edits.ts";
import { addressKey } from "../limits/address-key.ts";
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
  readonly rateLimited: boolean;
  /** The reply that this `requestId` already had. */
  readonly firstReply: StoredReply | null;
  readonly earlier: readonly TurnMemory[];
  readonly siteRevision: string | null;
}

// One round trip, with no wait for the disk: a crash can lose only a count, and storing the turn flushes it anyway.
const ADMIT = `
  WITH hit AS (${COUNT_HIT}),
  found AS (SELECT id, asked, "lastSeenAt" FROM pats."Conversation" WHERE "tokenHash" = $4),
  first AS (
    SELECT answer, blocks, coverage, citations FROM pats."Turn"
    WHERE "conversationId" = (SELECT id FROM found) AND "requestId" = $5
  ),
  open AS (
    UPDATE pats."Conversation" SET "lastSeenAt" = $2, asked = asked + (SELECT (count <= $6::int8)::int FROM hit)
    WHERE id = (SELECT id FROM found) AND "lastSeenAt" > $7 AND asked < $8::int8 AND NOT EXISTS (SELECT FROM first)
    RETURNING id
  )
  SELECT
    (SELECT id FROM open) AS "conversationId",
    (SELECT id FROM found WHERE "lastSeenAt" > $7 AND asked >= $8::int8) AS "exhaustedId",
    (SELECT count > $6::int8 FROM hit) AS "rateLimited",
    (SELECT to_json(first) FROM first) AS "firstReply",
    (SELECT coalesce(json_agg(memory ORDER BY "createdAt", id), '[]') FROM pats."Turn"
      WHERE "conversationId" = (SELECT id FROM open)) AS earlier,
    (${READ_REVISION}) AS "siteRevision"
  FROM set_config('synchronous_commit', 'off', true)`;

/** Counts the message against its address and its conversation. */
export async function admit(app: App, { conversation, requestId }: Ask, ip: string): Promise<Admission> {
  const now = app.now();
  const { requestsPerMinute, turnsPerConversation } = app.site.current.config.limits;
  const [admission] = await app.db.query<Admission>(ADMIT, [
    ...hitValues(`ask:${addressKey(app, ip)}`, now, 60_000),
    hashToken(conversation),
    requestId ?? null,
    requestsPerMinute,
    new Date(now.getTime() - CONVERSATION_QUIET_MS),
    turnsPerConversation,
  ]);
  if (!admission) throw new Error("The admission query returned no row.");
  return admission;
}
