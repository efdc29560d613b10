import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdir, utimes } from "node:fs/promises";
import { join } from "node:path";
import { createPatsClient } from "@pats/client";
import { expect, test, vi } from "vitest";
import { PATS } from "../../../../test/serve-pats.ts";
import { POSTGRES_URL, prepareTestDatabase } from "../database.ts";
import { startFakePostmark } from "../fake-postmark.ts";
import { newSite, noDatabase } from "./sites.ts";

const KILLS = Number(process.env.PATS_TEST_KILLS ?? 2);
const timeout = 60_000 * (KILLS + 1);
const limits = { requestsPerMinute: 1e6, conversationsPerHour: 1e6 };
const soon = { timeout: 50_000, interval: 5 };

/** Stands for the seconds in which a dead process's lock goes stale. */
const ageLock = (siteDir: string) => utimes(join(siteDir, ".pats/db.lock"), 0, 0).catch(() => {});

test("after kill -9 under load, every answered turn and lead is there", { timeout }, async () => {
  const site = await newSite({ config: { limits } });
  const answered: string[] = [];
  let visitors = 0;

  for (let round = 0; round < KILLS; round++) {
    const server = await site.serve();
    const { chat } = createPatsClient({ url: server.url });
    const killAt = answered.length + 20 + ((round * 37) % 100);
    const visit = async () => {
      while (!server.child.killed) {
        const address = `visitor${visitors++}@recruiter.example`;
        await chat.ask.mutate({ ...(await chat.start.mutate({})), question: `Where is she based? ${address}` });
        if (answered.push(address) === killAt) await server.kill();
      }
    };
    await Promise.all(Array.from({ length: 10 }, () => visit().catch(() => {})));
    expect(await server.exited).toEqual([null, "SIGKILL"]);
    // The first restart waits out the lock, as a real one does.
    if (round > 0) await ageLock(site.siteDir);
  }

  const { prisma } = await site.open();
  const turns = new Set((await prisma.turn.findMany()).map(({ question }) => question.split(" ").at(-1)));
  const leads = new Set((await prisma.lead.findMany()).flatMap(({ contacts }) => contacts));
  expect(answered.length).toBeGreaterThanOrEqual(20 * KILLS);
  expect(answered.filter((address) => !turns.has(address) || !leads.has(address))).toEqual([]);
});

test("after kill -9 at any stage of the first start, the next start works", { timeout }, async () => {
  const watcher = POSTGRES_URL ? await (await newSite()).open() : undefined;
  const holds = (dir: string, pattern: RegExp) =>
    readdir(dir, { recursive: true }).then(
      (names) => names.some((name) => pattern.test(name)),
      () => false,
    );
  const embeddedStages = [/^unfinished-.*base.1.\d/, /^db$/, /^\.s\.PGSQL/, /^db\.lock$/, /^unfinished-.*pg_control/];
  const postgresStages = ["state = 'active' AND query LIKE '%CREATE%'", "xact_start IS NOT NULL", "true"];

  for (let round = 0; round < KILLS; round++) {
    const site = await newSite({ prepare: POSTGRES_URL ? prepareTestDatabase : noDatabase });
    const env = { PORT: "0", DATABASE_URL: site.url };
    // A process group of its own, so that whatever it started can be ended too.
    const first = spawn(process.execPath, [PATS, "serve", "--site", site.siteDir], { env, detached: true });
    const reached = async () => {
      if (first.stdout.readableLength > 0) return true;
      if (!watcher) return holds(join(site.siteDir, ".pats"), embeddedStages[round % embeddedStages.length]);
      const stage = postgresStages[round % postgresStages.length];
      const name = new URL(`${site.url}`).pathname.slice(1);
      return (await watcher.query(`SELECT FROM pg_stat_activity WHERE datname = $1 AND ${stage}`, [name])).length > 0;
    };
    await vi.waitUntil(reached, soon).finally(() => {
      // In odd rounds its child is left running, as a plain kill leaves it.
      process.kill(round % 2 ? Number(first.pid) : -Number(first.pid), "SIGKILL");
    });
    await once(first, "exit");
    await ageLock(site.siteDir);

    const server = await site.serve();
    const { chat } = createPatsClient({ url: server.url });
    const reply = await chat.ask.mutate({ ...(await chat.start.mutate({})), question: "Where is she based?" });
    expect(reply.coverage).toBe("full");
    await server.kill();
  }
});

test("after kill -9 in mid-send, the lead is mailed once its claim has lapsed", { timeout }, async () => {
  const postmark = await startFakePostmark();
  const site = await newSite();
  postmark.fail = () => "hang";
  const server = await site.serve(postmark.env);
  const { chat } = createPatsClient({ url: server.url });
  await chat.ask.mutate({ ...(await chat.start.mutate({})), question: "Write to me at sam@recruiter.example" });
  await vi.waitUntil(() => postmark.requests.length, soon);
  await server.kill();
  await ageLock(site.siteDir);

  const db = await site.open();
  expect(await db.prisma.lead.findMany()).toMatchObject([{ sentAt: null, claimedUntil: expect.any(Date) }]);
  await db.query(`UPDATE pats."Lead" SET "claimedUntil" = "claimedUntil" - interval '1 minute'`);
  await db.close();

  postmark.fail = () => undefined;
  await site.serve(postmark.env);
  await vi.waitUntil(() => postmark.emails.length, soon);
  expect(postmark.requests.map(({ ReplyTo }) => ReplyTo)).toEqual(["sam@recruiter.example", "sam@recruiter.example"]);
});
