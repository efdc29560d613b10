import { createHash, randomBytes } from "node:crypto";
import { v7 as uuid } from "uuid";
import type { App } from "../app.ts";
import { Refusal } from "../http/refusal.ts";
import { addressKey } from "../limits/address-key.ts";
import { countHit } from "../limits/count-hit.ts";

/** A conversation closes after this long without a message. */
export const CONVERSATION_QUIET_MS: number = 30 * 60_000;

const HOUR_MS = 3_600_000;

export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}

/** Returns the visitor's token. Only its hash is stored. */
export async function startConversation(app: App, ip: string): Promise<string> {
  const started = await countHit(app, `start:${addressKey(app, ip)}`, HOUR_MS);
  if (started > app.site.current.config.limits.conversationsPerHour) {
    throw new Refusal("rate-limited", "Too many new conversations from this address. Please try again later.");
  }
  const token = randomBytes(24).toString("base64url");
  await app.db.query(
    `INSERT INTO pats."Conversation" (id, "tokenHash", "createdAt", "lastSeenAt") VALUES ($1, $2, $3, $3)`,
    [uuid(), hashToken(token), app.now()],
  );
  return token;
}
