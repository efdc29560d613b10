import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { checkBackup, restoreBackup } from "../../src/platform/storage/backup/restore-backup.ts";
import { readMigrations } from "../../src/platform/storage/migrate.ts";
import { only, signInTo, startConsole } from "../owner.ts";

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
  expect((await ask("Has Ada used Rust?")).answer).toContain("I used Rust for a telemetry agent in 2024.");
  await ask("Has Ada used Fortran?");
  expect(only(await admin.gaps.list.query({}))).toMatchObject({ question: "Has Ada used Fortran?", conversations: 2 });
});
