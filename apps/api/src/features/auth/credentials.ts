import type { Query } from "../../platform/storage/database.ts";
import { hashToken } from "../chat/conversation.ts";
import { newToken } from "./secrets.ts";

export const LINK_HOURS: number = 24;

interface Password {
  readonly kind: "environment" | "chosen";
  readonly hash: string;
}

/** The owner's password, of which there is at most one. */
export async function readPassword(query: Query): Promise<Password | undefined> {
  const [password] = await query<Password>(`SELECT kind, hash FROM pats."Credential" WHERE kind <> 'link'`);
  return password;
}

/** Every session and set-up link ends with it. */
export async function removePassword(query: Query): Promise<void> {
  await query(`DELETE FROM pats."Credential"`);
}

export async function replacePassword(query: Query, { kind, hash }: Password): Promise<void> {
  await removePassword(query);
  await query(`INSERT INTO pats."Credential" (kind, hash) VALUES ($1, $2)`, [kind, hash]);
}

/** Returns the link's path. The token is in the fragment, which reaches no proxy's log. */
export async function issueSetUpLink(query: Query, now: Date): Promise<string> {
  const token = newToken();
  await query(`INSERT INTO pats."Credential" (kind, hash, "expiresAt") VALUES ('link', $1, $2)`, [
    hashToken(token),
    new Date(now.getTime() + LINK_HOURS * 3_600_000),
  ]);
  return `/admin/setup#${token}`;
}

export async function isSetUpLink(query: Query, token: string, now: Date): Promise<boolean> {
  const rows = await query(`SELECT FROM pats."Credential" WHERE kind = 'link' AND hash = $1 AND "expiresAt" > $2`, [
    hashToken(token),
    now,
  ]);
  return rows.length > 0;
}
