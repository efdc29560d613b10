import { createPatsClient } from "@pats/client";
import { describe, expect, test, vi } from "vitest";
import { POSTGRES_URL } from "../database.ts";
import { startFakePostmark } from "../fake-postmark.ts";
import { startFakeVendors } from "../fake-vendors.ts";
import { PASSWORD, signInTo } from "../owner.ts";
import { newSite } from "./sites.ts";

/** Two `pats serve` processes that start together on one empty database. */
async function twoServers(config: object = {}, env: Record<string, string> = {}) {
  const site = await newSite({ config: { dials: { humor: 0 }, ...config } });
  const servers = await Promise.all([site.serve(env), site.serve(env)]);
  const chats = servers.map(({ url }) => createPatsClient({ url }).chat);
  /** One question in a conversation that starts on one server and goes on at the other. */
  const askAt = async (n: number, question: string) =>
    chats[n % 2].ask.mutate({ ...(await chats[(n + 1) % 2].start.mutate({})), question });
  return { servers, chats, askAt, db: await site.open() };
}

describe.skipIf(!POSTGRES_URL)("two servers on one database", () => {
  test("share conversations, repeated requests and limits", async () => {
    const { chats, db, askAt } = await twoServers({ limits: { conversationsPerHour: 1, turnsPerConversation: 4 } });
    const [a, b] = chats;
    const { conversation } = await a.start.mutate({});
    await expect(askAt(0, "Hello")).rejects.toThrow("Too many new conversations");

    const input = { conversation, question: "Where is she based?", requestId: "1", humor: 100 as const };
    const [first, second] = await Promise.all([a.ask.mutate(input), b.ask.mutate(input)]);
    expect(second).toEqual(first);
    expect(await db.prisma.turn.count()).toBe(1);

    const more = await Promise.allSettled(
      [a, b, a, b].map((chat) => chat.ask.mutate({ conversation, question: "Hi" })),
    );
    expect(more.map(({ status }) => status)).toContain("rejected");
    expect(await db.prisma.turn.count()).toBeLessThanOrEqual(4);
  });

  test("share the budget", async () => {
    const vendors = await startFakeVendors();
    vendors.anthropic.script = "drop";
    vendors.openai.script = "drop";
    const { askAt, db } = await twoServers({ dailyBudgetUsd: 0.01 }, vendors.env);
    await Promise.all(Array.from({ length: 30 }, (_, n) => askAt(n, `Has she flown plane ${n}?`)));
    vendors.close();
    const { _sum } = await db.prisma.turn.aggregate({ _sum: { costUsd: true } });
    expect(_sum.costUsd).toBeGreaterThan(0);
    expect(_sum.costUsd).toBeLessThanOrEqual(0.01);
    expect(await db.prisma.turn.count({ where: { costUsd: 0 } })).toBeGreaterThan(0);
  });

  test("share an answer as soon as it is published", async () => {
    const { servers, askAt } = await twoServers({}, { PATS_ADMIN_PASSWORD: PASSWORD });
    const question = "Does she hold a pilot licence?";
    expect((await askAt(1, question)).coverage).not.toBe("full");
    const { admin } = await signInTo(servers[0]);
    const [{ id }] = await vi.waitUntil(
      () => admin.gaps.list.query({}).then(({ items }) => items.length && items),
      30_000,
    );
    await admin.gaps.publish.mutate({ id, heading: question, text: "I hold a pilot licence for gliders." });
    expect((await askAt(1, question)).answer).toContain("gliders");
  });

  test("mail each lead once", async () => {
    const postmark = await startFakePostmark();
    const { askAt, db } = await twoServers({ limits: { emailsPerDay: 40 } }, postmark.env);
    await Promise.all(Array.from({ length: 16 }, (_, n) => askAt(n, `Write to me at sam${n}@recruiter.example`)));
    await vi.waitFor(async () => expect(await db.prisma.lead.count({ where: { sentAt: null } })).toBe(0), 30_000);
    expect(postmark.requests).toHaveLength(16);
    expect(new Set(postmark.requests.map(({ ReplyTo }) => ReplyTo)).size).toBe(16);
  });
});
