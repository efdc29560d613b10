import { hashToken } from "../../platform/hash-token.ts";
import type { Transaction } from "../../platform/storage/exclusively.ts";
import { newToken } from "./secrets.ts";

export const LINK_HOURS: number = 24;

interface Password {
  readonly kind: "environment" | "chosen";
  readonly hash: string;
}

/** The owner's password, of which there is at most one. */
export function readPassword(tx: Transaction): Promise<{ kind: string; hash: string } | null> {
  return tx.credential.findFirst({ where: { kind: { not: "link" } } });
}

/** Every session and set-up link ends with it. */
export async function removePassword(tx: Transaction): Promise<void> {
  await tx.credential.deleteMany();
}

export async function replacePassword(tx: Transaction, password: Password): Promise<void> {
  await removePassword(tx);
  await tx.credential.create({ data: password });
}

/** Returns the link's path. The token is in the fragment, which reaches no proxy's log. */
export async function issueSetUpLink(tx: Transaction, now: Date): Promise<string> {
  const token = newToken();
  const expiresAt = new Date(now.getTime() + LINK_HOURS * 3_600_000);
  await tx.credential.create({ data: { kind: "link", hash: hashToken(token), expiresAt } });
  return `/admin/setup#${token}`;
}

export async function isSetUpLink(tx: Transaction, token: string, now: Date): Promise<boolean> {
  return (await tx.credential.count({ where: { kind: "link", hash: hashToken(token), expiresAt: { gt: now } } })) > 0;
}
