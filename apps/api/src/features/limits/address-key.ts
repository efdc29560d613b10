import { createHmac, randomBytes } from "node:crypto";
import ipaddr from "ipaddr.js";
import type { App } from "../../platform/app.ts";
import type { Database } from "../../platform/storage/database.ts";

/** One IPv6 subscriber has a whole /64, and could otherwise take a fresh address for every request. */
function subscriberOf(ip: string): string {
  if (!ipaddr.isValid(ip)) return ip;
  const address = ipaddr.process(ip);
  return address.toByteArray().slice(0, 8).join(".");
}

/** What stands for a visitor's address in the database. */
export function addressKey(app: Pick<App, "addressSecret">, ip: string): string {
  return createHmac("sha256", app.addressSecret).update(subscriberOf(ip)).digest("base64url").slice(0, 22);
}

/** Made by the first process to start, and shared by the rest. */
export async function readAddressSecret(db: Database): Promise<string> {
  const secret = randomBytes(32).toString("base64url");
  const [row] = await db.query<{ value: string }>(
    `INSERT INTO pats."Setting" AS setting VALUES ('address-secret', $1)
     ON CONFLICT (key) DO UPDATE SET value = setting.value RETURNING value`,
    [secret],
  );
  return row?.value ?? secret;
}
