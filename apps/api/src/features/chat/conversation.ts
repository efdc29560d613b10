import { randomBytes } from "node:crypto";
import { v7 as uuid } from "uuid";
import type { App } from "../../platform/app.ts";
import { hashToken } from "../../platform/hash-token.ts";
import { DAY_MS } from "../../platform/storage/period.ts";
import { addressKey } from "../limits/address-key.ts";
import { COUNT_HIT, hitValues } from "../limits/count-hit.ts";
import type { Caller } from "../limits/proxies.ts";
import { tooMany } from "../limits/too-many.ts";

/** A conversation closes after this long without a message. */
export const CONVERSATION_QUIET_MS: number = DAY_MS;

const HOUR_MS = 3_600_000;
/** How many visitors a shared address is given room for. An empty conversation costs next to nothing. */
const SHARED_BY = 10;

// No wait for the disk: a crash can lose only a conversation with no turn in it, and the widget then starts another.
const START = `
  WITH hit AS (${COUNT_HIT}),
  started AS (
    INSERT INTO pats."Conversation" (id, "tokenHash", "createdAt", "lastSeenAt")
    SELECT $4, $5, $2, $2 FROM hit WHERE count <= $6::int8
  )
  SELECT count > $6::int8 AS "isOver", "expiresAt" FROM hit, set_config('synchronous_commit', 'off', true)`;

/** Returns the visitor's token. Only its hash is stored. */
export async function startConversation(app: App, { ip, isShared }: Caller): Promise<string> {
  const now = app.now();
  const token = randomBytes(24).toString("base64url");
  const [hit] = await app.db.query<{ isOver: boolean; expiresAt: Date }>(START, [
    ...hitValues(`start:${addressKey(app, ip)}`, now, HOUR_MS),
    uuid(),
    hashToken(token),
    app.site.current.config.limits.conversationsPerHour * (isShared ? SHARED_BY : 1),
  ]);
  if (hit?.isOver)
    throw tooMany("Too many new conversations from this address.", hit.expiresAt.getTime() - now.getTime());
  return token;
}
