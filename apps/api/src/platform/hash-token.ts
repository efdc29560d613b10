import { createHash } from "node:crypto";

/** What is stored in place of a token, so that a copy of the database lets nobody in. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}
