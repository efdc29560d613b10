import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createPatsClient, type ErrorReason } from "@pats/client";
import { expect } from "vitest";
import { startTestServer, type TestServerOptions } from "./fixture.ts";

export const PASSWORD = "correct horse battery";

/** A typed client that has signed in. */
export async function signInTo({ url }: { url: string }, password = PASSWORD) {
  const client = createPatsClient({ url });
  await client.auth.signIn.mutate({ password });
  return client;
}

/** As `startTestServer`, with the owner's procedures signed in as `admin`, and a clock that only `advance` moves. */
export async function startConsole({ config, env, ...options }: TestServerOptions = {}) {
  let time = Date.parse("2030-03-10T12:00:00Z");
  const server = await startTestServer({
    now: () => new Date(time),
    config: { limits: { requestsPerMinute: 1000, conversationsPerHour: 1000 }, dials: { humor: 0 }, ...config },
    env: { PATS_ADMIN_PASSWORD: PASSWORD, ...env },
    ...options,
  });
  const advance = (ms: number) => {
    time += ms;
  };
  return { ...server, advance, admin: (await signInTo(server)).admin };
}

export function refused(call: Promise<unknown>, reason: ErrorReason) {
  return expect(call).rejects.toMatchObject({ data: { reason } });
}

/** Every item of a paged list. */
export async function allPages<Item>(read: (cursor?: string) => Promise<{ items: Item[]; nextCursor: string | null }>) {
  const items: Item[] = [];
  for (let page = await read(); ; page = await read(page.nextCursor)) {
    items.push(...page.items);
    if (!page.nextCursor) return items;
  }
}

/** The one item that a list should hold. */
export function only<Item>({ items }: { items: Item[] }) {
  expect(items).toHaveLength(1);
  return items[0] as Item;
}

/** Writes a sixth notes file. */
export function addNotes(siteDir: string, text: string) {
  return writeFile(join(siteDir, "knowledge", "more.md"), text);
}
