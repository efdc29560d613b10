import { randomUUID } from "node:crypto";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { followDocuments } from "../../src/features/gaps/follow-documents.ts";
import { gapIdOf } from "../../src/features/gaps/gap-keys.ts";
import { groupBatch } from "../../src/features/gaps/group-asks.ts";
import { latestEdits } from "../../src/platform/site/edits.ts";
import { checkBackup, restoreBackup } from "../../src/platform/storage/backup/restore-backup.ts";
import { exclusively } from "../../src/platform/storage/exclusively.ts";
import { readMigrations } from "../../src/platform/storage/migrate.ts";
import { POSTGRES_URL, prepareTestDatabase } from "../database.ts";
import { only, signInTo, startConsole } from "../owner.ts";
import { seedTurns } from "../seed.ts";
import { OWNER } from "../test-site.ts";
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

test("an upgrade keeps each released gap with its status, its draft, its answer and its boundary", async () => {
  const site = await newSite({ prepare: POSTGRES_URL ? prepareTestDatabase : noDatabase });
  const released = await site.open({ migrations: (await readMigrations()).slice(0, 1) });
  const [answered, drafted, declined, dismissed] = ["a", "b", "c", "d"].map((digit) => digit.repeat(20));
  await released.query(`INSERT INTO pats."Gap" (id, status, conversations, "askedAt", "closedAt", starter, boundary, heading, answer, "publishedAt") VALUES
    ('${answered}', 'answered', 0, now(), now(), NULL, NULL, 'Rust?', 'Two years.', now()),
    ('${drafted}', 'open', 2, now(), NULL, NULL, NULL, 'Erlang?', 'Happily.', NULL),
    ('${declined}', 'boundary', 0, now(), now(), NULL, 'Has she played poker?', NULL, NULL, NULL),
    ('${dismissed}', 'dismissed', 0, now(), now(), 'When can Ada start?', NULL, NULL, NULL, NULL)`);
  await released.query(`INSERT INTO pats."GapAsk" ("conversationId", "createdAt", question, "gapId") VALUES
    (gen_random_uuid(), now() - interval '1 day', 'Has she worked with Erlang?', '${drafted}'),
    (gen_random_uuid(), now(), 'Would she be willing to work with Erlang?', '${drafted}')`);
  await released.close();

  const db = await site.open();
  const later = ["Has she worked with Erlang?", "Is she willing to work with Erlang?"];
  const createdAt = new Date(Date.now() + 1000);
  await db.prisma.gapAsk.createMany({
    data: later.map((question) => ({ question, createdAt, conversationId: randomUUID() })),
  });
  await exclusively(db, "console", (tx) => followDocuments(tx, createdAt));
  await groupBatch(db, OWNER);
  const gaps = Object.fromEntries((await db.prisma.gap.findMany()).map((gap) => [gap.id, gap]));
  expect(gaps).toMatchObject({
    [answered]: { status: "answered", draftText: null, closedBy: `answers/${answered}` },
    [drafted]: { status: "open", conversations: 3, draftHeading: "Erlang?", draftText: "Happily." },
    [declined]: { status: "boundary" },
    [dismissed]: { status: "dismissed", starter: "When can Ada start?" },
    [gapIdOf(later[0], OWNER)]: { status: "open", conversations: 1 },
  });
  expect((await latestEdits(db.prisma)).map(({ text }) => text)).toEqual([
    expect.stringContaining("Two years."),
    "Has she played poker?",
  ]);
});
