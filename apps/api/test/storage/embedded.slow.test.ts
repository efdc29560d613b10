import { on, once } from "node:events";
import { existsSync } from "node:fs";
import { chmod, mkdir, readdir, rename, rm, stat, truncate, utimes } from "node:fs/promises";
import { Socket } from "node:net";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { checkBackup, restoreBackup } from "../../src/platform/storage/backup/restore-backup.ts";
import { lockFolder } from "../../src/platform/storage/embedded/lock-folder.ts";
import { simpleQuery } from "../../src/platform/storage/embedded/wire.ts";
import { readMigrations } from "../../src/platform/storage/migrate.ts";
import { copyEmbeddedDatabase, POSTGRES_URL } from "../database.ts";
import { startTestServer } from "../fixture.ts";
import { post } from "../http.ts";
import { refused } from "../owner.ts";
import { keys, newSite, noDatabase, put } from "./sites.ts";

const newEmbeddedSite = () => newSite({ prepare: copyEmbeddedDatabase });
const nextWorker = async () => (await once(process, "worker"))[0] as Worker;

/** The real worker, on a disk that reports each call to `method` and then carries it out or fails. */
async function workerOnWatchedDisk(method: string, failure?: string) {
  const { siteDir } = await newEmbeddedSite();
  const script = new URL("../../src/platform/storage/embedded/pglite-worker.mjs", import.meta.url);
  const worker = new Worker(
    `const fs = require("node:fs"), { parentPort } = require("node:worker_threads");
     const real = fs.${method};
     let watching = false;
     fs.${method} = (fd, ...rest) => {
       if (watching) parentPort.postMessage({ file: fs.fstatSync(fd).ino });
       if (watching && ${Boolean(failure)}) throw Object.assign(new Error("${failure}"), { code: "${failure}" });
       return real(fd, ...rest);
     };
     require("node:module").syncBuiltinESMExports();
     import("${script}").then(() => parentPort.once("message", () => { watching = true; }));`,
    { eval: true, workerData: { dir: join(siteDir, ".pats/db") } },
  );
  onTestFinished(async () => void (await worker.terminate()));
  await once(worker, "message");
  // The first row makes the table's file, so the second touches only the log.
  worker.postMessage(simpleQuery(`INSERT INTO pats."Setting" VALUES ('first', '')`));
  await once(worker, "message");
  worker.postMessage(simpleQuery(`INSERT INTO pats."Setting" VALUES ('second', '')`));

  const files: number[] = [];
  for await (const [message] of on(worker, "message")) {
    if (!message.file) return { siteDir, files, outcome: message };
    files.push(message.file);
  }
  throw new Error("The worker said nothing.");
}

describe.skipIf(POSTGRES_URL)("the embedded database", () => {
  test("syncs its log to disk before it confirms a commit", async () => {
    const { siteDir, files, outcome } = await workerOnWatchedDisk("fdatasyncSync");
    const log = join(siteDir, ".pats/db/pg_wal");
    const segments = await Promise.all((await readdir(log)).map(async (name) => (await stat(join(log, name))).ino));
    expect(Buffer.from(outcome).toString()).toContain("INSERT 0 1");
    expect(segments).toContain(files.at(-1));
  });

  test.for([
    ["fdatasyncSync", "EIO", /EIO/],
    ["writeSync", "ENOSPC", /No space left/],
  ] as const)("stops, and confirms nothing, when %s fails with %s", async ([method, code, reason]) => {
    expect((await workerOnWatchedDisk(method, code)).outcome).toEqual({ failure: expect.stringMatching(reason) });
  });

  const deleted = { harm: (dir: string) => rm(dir, { recursive: true }), cause: "was deleted or moved" };
  const readOnly = { harm: (dir: string) => chmod(dir, 0o500), cause: "cannot be written (EACCES)" };
  // Permissions do not bind root.
  test.for(process.getuid?.() === 0 ? [deleted] : [deleted, readOnly])(
    "confirms nothing, fails /healthz and logs why when its folder $cause",
    async ({ harm, cause }) => {
      const pats = await startTestServer();
      const dir = join(pats.siteDir, ".pats/db");
      onTestFinished(() => chmod(dir, 0o700).catch(() => {}));
      const ask = await pats.converse();
      await harm(dir);
      await refused(ask("Write to me at sam@recruiter.example"), "unavailable");
      expect((await fetch(`${pats.url}/healthz`)).status).toBe(503);
      expect(pats.logs.join()).toContain(cause);
      expect(existsSync(dir)).toBe(harm === readOnly.harm);
    },
  );

  test.for([".pats", ".pats/db.lock"])(
    "confirms nothing, fails /healthz and logs why when %s is deleted",
    async (path) => {
      const pats = await startTestServer();
      const ask = await pats.converse();
      await rm(join(pats.siteDir, path), { recursive: true });
      await vi.waitFor(() => expect(pats.logs.join()).toContain(".pats, or the lock in it, was deleted"), 20_000);
      await refused(ask("Write to me at sam@recruiter.example"), "unavailable");
      expect((await fetch(`${pats.url}/healthz`)).status).toBe(503);
      expect(existsSync(join(pats.siteDir, path))).toBe(false);
    },
  );

  test("carries on, with all its data, when a folder that was moved is put back", async () => {
    const pats = await startTestServer();
    const dir = join(pats.siteDir, ".pats/db");
    const health = async () => (await fetch(`${pats.url}/healthz`)).status;
    await pats.ask("Where is she based?");
    await rename(dir, `${dir}-aside`);
    expect(await health()).toBe(503);
    await rename(`${dir}-aside`, dir);
    await vi.waitFor(async () => expect(await health()).toBe(200), 60_000);
    expect(await pats.app.db.prisma.turn.count()).toBe(1);
  });

  test("is made private, clearing away what a killed first start left", async () => {
    const site = await newSite({ prepare: noDatabase });
    const dataDir = join(site.siteDir, ".pats");
    await mkdir(join(dataDir, "unfinished-abc/base"), { recursive: true });
    await (await site.open()).close();
    expect((await stat(dataDir)).mode & 0o777).toBe(0o700);
    expect(await readdir(dataDir)).toEqual([".gitignore", "db"]);
  });

  test("names the way out when its files are damaged", async () => {
    const site = await newEmbeddedSite();
    await truncate(join(site.siteDir, ".pats/db/global/pg_control"));
    await expect(site.open()).rejects.toThrow(/Could not open the embedded database.*pats restore/s);
  });

  test("opens on a machine so busy that its first answer comes after the time limit", async () => {
    const site = await newEmbeddedSite();
    const opening = site.open({ timeoutMs: 6000 });
    const worker = await nextWorker();
    const send = worker.postMessage.bind(worker);
    vi.spyOn(worker, "postMessage").mockImplementationOnce((request) => void setTimeout(send, 3500, request));
    expect(await (await opening).query("SELECT 1 AS one")).toEqual([{ one: 1 }]);
  });

  test("does not call its files damaged when the server that holds it is only busy", async () => {
    const site = await newEmbeddedSite();
    const db = await site.open();
    await db.transaction(() =>
      expect(site.open({ share: true, timeoutMs: 200 })).rejects.toThrow(/too busy. Try again/),
    );
  });

  test("gives a dead process's lock to exactly one of those waiting for it", async () => {
    const dataDir = (await newSite({ prepare: noDatabase })).siteDir;
    await mkdir(join(dataDir, "db.lock"));
    await utimes(join(dataDir, "db.lock"), 0, 0);
    const releases = (await Promise.all(Array.from({ length: 8 }, () => lockFolder(dataDir, () => {})))).filter(
      Boolean,
    );
    for (const release of releases) await release?.();
    expect(releases).toHaveLength(1);
  });

  test("has one holder, with whom a command takes turns", async () => {
    const site = await newEmbeddedSite();
    const holder = await site.open();
    await expect(site.open()).rejects.toThrow("Another PATS process is using the database");

    const command = await site.open({ share: true });
    const commandSocket = vi.spyOn(Socket.prototype, "connect");
    onTestFinished(() => commandSocket.mockRestore());
    // An error makes the pool replace its connection, so the next socket is the transaction's.
    await expect(command.query("SELECT 1 / 0")).rejects.toThrow("division");
    let meanwhile: Promise<unknown> | undefined;
    const abandoned = command.transaction(async (query) => {
      await query(`INSERT INTO pats."Setting" VALUES ('abandoned', $1)`, ["x".repeat(500_000)]);
      meanwhile = put(holder, "holder");
      await query("SELECT 1");
      commandSocket.mock.results[0].value.destroy();
      await query("SELECT 1");
    });
    await expect(abandoned).rejects.toThrow();
    await Promise.all([meanwhile, put(command, "command")]);
    expect(await keys(holder)).toEqual(["command", "holder"]);
  });

  test("is copied before a migration, and the earlier release can restore the copy", async () => {
    const site = await newEmbeddedSite();
    const released = await readMigrations();
    const before = await site.open();
    await put(before, "kept");
    await before.close();
    const harmful = { name: "9999_next", checksum: "1", sql: `DELETE FROM pats."Setting"` };
    await (await site.open({ migrations: [...released, harmful] })).close();

    const copies = join(site.siteDir, ".pats/safety-copies");
    const [copy] = await readdir(copies);
    const restored = await (await newEmbeddedSite()).open();
    await restoreBackup(restored, await checkBackup(join(copies, copy), released), {});
    expect(await keys(restored)).toEqual(["kept"]);
  });

  test("vacuums and checkpoints by itself", async () => {
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    onTestFinished(() => void vi.useRealTimers());
    const db = await (await newEmbeddedSite()).open();
    await db.query(`INSERT INTO pats."Setting" SELECT n, repeat('x', 1000) FROM generate_series(1, 20000) n`);
    await db.query(`DELETE FROM pats."Setting"`);
    await vi.waitFor(async () => {
      vi.advanceTimersByTime(5000);
      const [state] = await db.query(
        `SELECT pg_relation_size('pats."Setting"')::int AS bytes, pg_current_wal_lsn() - redo_lsn < 1e6 AS checkpointed
         FROM pg_control_checkpoint()`,
      );
      expect(state).toEqual({ bytes: 0, checkpointed: true });
    }, 30_000);
  });

  test("ends a runaway statement once its caller has given up", async () => {
    const db = await (await newEmbeddedSite()).open({ timeoutMs: 4000 });
    await put(db, "kept");
    await expect(db.query("DO $$ BEGIN LOOP END LOOP; END $$")).rejects.toThrow("timeout");
    await vi.waitFor(async () => expect(await keys(db)).toEqual(["kept"]), 45_000);
  });

  test("comes back by itself when its thread dies; while it cannot, visitors get a calm message", async () => {
    const started = nextWorker();
    const pats = await startTestServer();
    const ask = await pats.converse();
    await ask("Write to me at sam@recruiter.example");
    const health = async () => (await fetch(`${pats.url}/healthz`)).status;

    const stop = (worker: Worker) => void worker.terminate();
    process.on("worker", stop);
    onTestFinished(() => void process.off("worker", stop));
    await (await started).terminate();
    expect(await health()).toBe(503);
    expect(await post(pats, "chat.start", {})).toMatchObject({
      status: 503,
      body: { error: { message: "I can't answer right now. Please try again in a moment." } },
    });

    process.off("worker", stop);
    await vi.waitFor(async () => expect(await health()).toBe(200), 45_000);
    expect((await ask("Where is she based?")).coverage).toBe("full");
    expect([await pats.app.db.prisma.turn.count(), await pats.app.db.prisma.lead.count()]).toEqual([2, 1]);
  });
});
