import { createHmac, randomBytes } from "node:crypto";
import ipaddr from "ipaddr.js";
import type { App } from "../../platform/app.ts";
import type { Database } from "../../platform/storage/database.ts";

/** One IPv6 subscriber has a whole /64, and could otherwise take a fresh address for every request. */
function subscriberOf(forwarded: string): string {
  // Some proxies add the caller's port, which changes with every connection.
  const ip = forwarded.replace(/^(?:\[(.*)\]|([\d.]+)):\d+$/, "$1$2");
  if (!ipaddr.isValid(ip)) return ip;
  return ipaddr.process(ip).toByteArray().slice(0, 8).join(".");
}

/** What stands for a visitor's address in the database. */
export function addressKey(app: Pick<App, "addressSecret">, ip: string): string {
  return createHmac("sha256", app.addressSecret).update(subscriberOf(ip)).digest("base64url").slice(0, 22);
}

/** Made by the first process to start, and shared by the rest. */
export async function readAddressSecret({ prisma }: Database): Promise<string> {
  const key = "address-secret";
  await prisma.setting.createMany({
    data: { key, value: randomBytes(32).toString("base64url") },
    skipDuplicates: true,
  });
  return (await prisma.setting.findUniqueOrThrow({ where: { key } })).value;
}
