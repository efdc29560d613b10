import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { checkBackup, restoreBackup } from "../../src/platform/storage/backup/restore-backup.ts";
import { readMigrations } from "../../src/platform/storage/migrate.ts";
import { POSTGRES_URL, prepareTestDatabase } from "../database.ts";
import { only, signInTo, startConsole } from "../owner.ts";
import { seedTurns } from "../seed.ts";
import { newSite, noDatabase } from "./sites.ts";

// Each file is an unpacked backup that a release wrote, of fictional visitors. It must never be edited.
const FOLDER = join(import.meta.dirname, "releases");

test.for(await readdir(FOLDER))("the backup %s restores whole, and its gaps still group", async (name) => {
  const server = await startConsole();
  const { app, ask, siteDir } = server;
  const file = join(siteDir, "backup.gz");
  await writeFile(file, gzipSync(await readFile(join(FOLDER, name))));
  await restoreBackup(app.db, await checkBackup(file, await readMigrations()), { replace: true });
  const { admin } = await signInTo(server);

  expect((await admin.overview.get.query({})).turns).toBe(4);
  expect(only(await admin.leads.list.query({}))).toMatchObject({ contacts: ["sam@recruiter.example"] });
  expect((await admin.conversations.list.query({ search: "fortran" })).items).toHaveLength(1);
  const { id, outcomes } = only(await admin.conversations.list.query({ search: "sam@recruiter" }));
  expect(outcomes).toContain("details");
  const { turns } = await admin.conversations.get.query({ id });
  expect(turns[0]).toMatchObject({ blocks: null, answer: expect.stringContaining("Leeds") });
  expect((await ask("Has Ada used Rust?")).answer).toContain("I used Rust for a telemetry agent in 2024.");
  await ask("Has Ada used Fortran?");
  expect(only(await admin.gaps.list.query({}))).toMatchObject({ question: "Has Ada used Fortran?", conversations: 2 });
});

test("an upgrade tells a released turn in an outage from one that the gates blocked", async () => {
  const site = await newSite({ prepare: POSTGRES_URL ? prepareTestDatabase : noDatabase });
  const released = await site.open({ migrations: (await readMigrations()).slice(0, 1) });
  await seedTurns(released, { turns: 300 });
  await released.query(`UPDATE pats."Turn" SET outcome = 'blocked' WHERE outcome = 'timeout'`);
  await released.close();

  const { prisma } = await site.open();
  const statusesOf = async (outcome: string) =>
    (await prisma.attempt.groupBy({ by: ["status"], where: { turn: { outcome } } })).map(({ status }) => status);
  expect([await statusesOf("blocked"), await statusesOf("timeout")]).toEqual([["rejected"], ["failed"]]);
  expect(await prisma.turn.count()).toBe(300);
});
