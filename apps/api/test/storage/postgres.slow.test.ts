import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { chmod, mkdtemp, rm, writeFile } from "node:fs/promises";
import { get } from "node:http";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { checkBackup, restoreBackup } from "../../src/platform/storage/backup/restore-backup.ts";
import { writeBackup } from "../../src/platform/storage/backup/write-backup.ts";
import { readMigrations } from "../../src/platform/storage/migrate.ts";
import { postgresSource } from "../../src/platform/storage/postgres.ts";
import { POSTGRES_URL, runOnServer } from "../database.ts";
import { startFakePostmark } from "../fake-postmark.ts";
import { startTestServer } from "../fixture.ts";
import { post } from "../http.ts";
import { startConsole } from "../owner.ts";
import { keys, newSite, noDatabase, put } from "./sites.ts";

const PGBOUNCER = "/usr/sbin/pgbouncer";
const withParts = (url: string | undefined, parts: Partial<URL>) => Object.assign(new URL(`${url}`), parts).href;

/** Without `fetch`, whose own time limits would run out as a fake clock is moved on. */
const statusOf = async (url: string) => (await once(get(url, { agent: false }), "response"))[0].resume().statusCode;

/** A relay to the database that can be cut, which resets every connection, or frozen, which swallows all traffic. */
async function startRelay(url: string | undefined) {
  const sockets = new Set<Socket>();
  let state = "up";
  let sent = 0;
  const server = createServer((near) => {
    if (state === "cut") return near.destroy();
    const far = connect(Number(new URL(`${url}`).port), "127.0.0.1");
    near.on("data", (data) => (sent += data.length));
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on("data", (data) => state === "up" && to.write(data));
      from.on("error", () => {}).on("close", () => to.destroy());
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const set = (next: "up" | "cut" | "frozen") => {
    state = next;
    if (next === "cut") for (const socket of sockets) socket.destroy();
  };
  onTestFinished(() => {
    set("cut");
    server.close();
  });
  return { url: withParts(url, { port: `${(server.address() as AddressInfo).port}` }), set, sent: () => sent };
}

/** PgBouncer in transaction mode, as Supabase's pooler runs. Each transaction gets the next of several sessions. */
async function startPooler(url: string | undefined) {
  const { port, username, password } = new URL(`${url}`);
  const dir = await mkdtemp(join(tmpdir(), "pats-pooler-"));
  await chmod(dir, 0o777);
  const settings = `[databases]
* = host=127.0.0.1 port=${port} user=${username} password=${password}
[pgbouncer]
unix_socket_dir = ${dir}
auth_type = any
pool_mode = transaction
default_pool_size = 4
server_round_robin = 1
${process.getuid?.() === 0 ? "user = postgres" : ""}
`;
  await writeFile(join(dir, "pgbouncer.ini"), settings);
  const pooler = spawn(PGBOUNCER, [join(dir, "pgbouncer.ini")], { stdio: "ignore" });
  onTestFinished(async () => {
    pooler.kill("SIGKILL");
    await rm(dir, { recursive: true });
  });
  const pooled = withParts(url, { port: "6432", search: `host=${dir}` });
  await vi.waitFor(() => runOnServer(pooled, "SELECT 1"), 30_000);
  return pooled;
}

test("a URL that cannot be read is explained without its password", async () => {
  const site = await newSite({ prepare: noDatabase });
  const error = await site.open({ url: "postgresql://ada:s3cret#/@127.0.0.1/pats" }).catch((thrown) => thrown);
  expect(error).toMatchObject({ name: "SiteError", message: expect.stringContaining("Percent-encode") });
  expect(error.message).not.toContain("s3cret");
});

test.for([
  ["db.example.com/pats", true],
  ["db/pats", true],
  ["localhost/pats?host=db.example.com", true],
  ["db.example.com/pats?sslmode=verify-full", true],
  ["db.example.com/pats?sslmode=disable", false],
  ["localhost/pats", false],
  ["127.0.0.1/pats", false],
  ["[::1]/pats", false],
  ["/pats?host=/run/postgresql", false],
] as const)("TLS for %s is %s", ([place, tls]) => {
  expect(Boolean(new pg.Client(postgresSource(`postgresql://ada@${place}`).config).ssl)).toBe(tls);
});

test("a missing certificate file is named as the cause", async () => {
  const site = await newSite({ prepare: noDatabase });
  const url = `postgresql://ada@127.0.0.1/pats?sslmode=verify-full&sslrootcert=${join(site.siteDir, "ca.crt")}`;
  await expect(site.open({ url })).rejects.toThrow(/ca\.crt.*could not be read/s);
});

describe.skipIf(!POSTGRES_URL)("PostgreSQL", () => {
  test.for([
    [{ password: "s3cret" }, "Check the user and password"],
    [{ password: "" }, "Check the user and password"],
    [{ pathname: "missing" }, "Create that database"],
    [{ search: "sslmode=verify-full" }, "sslmode=disable"],
  ] as const)("a URL with %j is explained without its password", async ([parts, words]) => {
    const site = await newSite({ prepare: noDatabase });
    const { message } = await site.open({ url: withParts(POSTGRES_URL, parts) }).catch((thrown) => thrown);
    expect(message).toContain(words);
    expect(message).not.toMatch(new RegExp(`s3cret|${new URL(`${POSTGRES_URL}`).password}`));
  });

  test("an idle server makes no statement for an hour, though a monitor calls /healthz", async () => {
    const relay = await startRelay((await newSite()).url);
    const postmark = await startFakePostmark();
    vi.useFakeTimers({
      toFake: ["setInterval", "clearInterval", "setTimeout", "clearTimeout"],
      shouldAdvanceTime: true,
    });
    onTestFinished(() => void vi.useRealTimers());
    const pats = await startConsole({ env: { DATABASE_URL: relay.url, ...postmark.env } });
    async function pass(minutes: number) {
      for (let minute = 0; minute < minutes; minute++) {
        pats.advance(60_000);
        await vi.advanceTimersByTimeAsync(60_000);
        expect(await statusOf(`${pats.url}/healthz`)).toBe(200);
      }
    }
    await pats.ask("Has she flown a zeppelin?");
    await vi.waitFor(async () => expect(await pats.app.db.prisma.conversationIndex.count()).toBe(1), 30_000);
    await pass(5);
    const before = relay.sent();
    await pass(50);
    expect(relay.sent()).toBe(before);
  });

  test("processes that start together migrate once", async () => {
    const site = await newSite();
    const [db] = await Promise.all(Array.from({ length: 6 }, () => site.open()));
    expect(await db.query("SELECT FROM pats._migrations")).toHaveLength((await readMigrations()).length);
  });

  test("while it is down visitors get a calm message and /healthz fails; then it recovers unaided", async () => {
    const relay = await startRelay((await newSite()).url);
    const pats = await startTestServer({ env: { DATABASE_URL: relay.url } });
    const ask = await pats.converse();
    await ask("Write to me at sam@recruiter.example");
    const health = async () => (await fetch(`${pats.url}/healthz`)).status;

    const cutShort = pats.app.db.transaction(async (query) => {
      relay.set("cut");
      await query("SELECT 1");
    });
    await expect(cutShort).rejects.toThrow();
    expect(await health()).toBe(503);
    expect(await post(pats, "chat.start", {})).toMatchObject({
      status: 503,
      body: { error: { message: "I can't answer right now. Please try again in a moment." } },
    });

    relay.set("up");
    expect(await health()).toBe(200);
    expect((await ask("Where is she based?")).coverage).toBe("full");
  });

  test("when it goes silent calls fail, and no later write lands in an abandoned transaction", async () => {
    const site = await newSite();
    const witness = await site.open();
    const relay = await startRelay(site.url);
    const db = await site.open({ url: relay.url, timeoutMs: 3000 });
    const abandoned = db.prisma.$transaction(async (tx) => {
      await tx.setting.create({ data: { key: "abandoned", value: "" } });
      relay.set("frozen");
      await tx.setting.count();
    });
    await expect(abandoned).rejects.toThrow();
    await expect(put(db, "frozen")).rejects.toThrow("timeout");

    relay.set("up");
    await vi.waitFor(() => put(db, "later"), 30_000);
    expect(await keys(witness)).toEqual(["later"]);
  });

  test.skipIf(!existsSync(PGBOUNCER))("everything works through a transaction pooler", async () => {
    const site = await newSite();
    const url = await startPooler(site.url);
    const [db] = await Promise.all(Array.from({ length: 4 }, () => site.open({ url })));
    const postmark = await startFakePostmark();
    const pats = await startTestServer({
      config: { limits: { emailsPerDay: 40 } },
      env: { DATABASE_URL: url, ...postmark.env },
    });
    await Promise.all(Array.from({ length: 15 }, (_, n) => pats.ask(`Where is she based? sam${n}@recruiter.example`)));
    await pats.app.mailer.wake();
    await pats.close();
    expect(await db.prisma.lead.count({ where: { sentAt: { not: null } } })).toBe(15);

    const file = join(site.siteDir, "backup.gz");
    await writeBackup(db, file);
    await restoreBackup(db, await checkBackup(file, await readMigrations()), { replace: true });
    for (let session = 0; session < 8; session++) {
      const times = await db.prisma.turn.findMany({ select: { createdAt: true }, orderBy: { id: "asc" } });
      expect(times).toHaveLength(15);
      expect(await db.query(`SELECT "createdAt" FROM pats."Turn" ORDER BY id`)).toEqual(times);
      expect(await db.query("SELECT name FROM pg_prepared_statements")).toEqual([]);
    }
    expect(await db.query("SELECT FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid()")).toEqual([]);
  });
});
