import { createHash, randomBytes } from "node:crypto";
import { v7 as uuid } from "uuid";
import type { App } from "../../platform/app.ts";
import { Refusal } from "../../platform/http/refusal.ts";
import { addressKey } from "../limits/address-key.ts";
import { COUNT_HIT, hitValues } from "../limits/count-hit.ts";

/** A conversation closes after this long without a message. */
export const CONVERSATION_QUIET_MS: number = 30 * 60_000;

const HOUR_MS = 3_600_000;

export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}

// No wait for the disk: a crash can lose only a conversation with no turn in it, and the widget then starts another.
const START = `
  WITH hit AS (${COUNT_HIT})
  INSERT INTO pats."Conversation" (id, "tokenHash", "createdAt", "lastSeenAt")
  SELECT $4, $5, $2, $2 FROM hit, set_config('synchronous_commit', 'off', true) WHERE count <= $6::int8
  RETURNING id`;

/** Returns the visitor's token. Only its hash is stored. */
export async function startConversation(app: App, ip: string): Promise<string> {
  const token = randomBytes(24).toString("base64url");
  const started = await app.db.query(START, [
    ...hitValues(`start:${addressKey(app, ip)}`, app.now(), HOUR_MS),
    uuid(),
    hashToken(token),
    app.site.current.config.limits.conversationsPerHour,
  ]);
  if (started.length > 0) return token;
  throw new Refusal("rate-limited", "Too many new conversations from this address. Please try again later.");
}
