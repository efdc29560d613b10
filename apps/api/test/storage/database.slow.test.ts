import { expect, test } from "vitest";
import { readMigrations } from "../../src/platform/storage/migrate.ts";
import { keys, newSite, put } from "./sites.ts";

const released = await readMigrations();
const next = (sql: string) => [...released, { name: "9999_next", checksum: "1", sql }];

test("Prisma and raw statements agree about times, and nothing is in the public schema", async () => {
  const db = await (await newSite()).open();
  const expiresAt = new Date("2030-06-01T23:30:00.123Z");
  await db.prisma.counter.create({ data: { key: "a", count: 1, expiresAt } });
  await db.query(`INSERT INTO pats."Counter" VALUES ('b', 1, $1)`, [expiresAt]);
  expect(await db.query(`SELECT DISTINCT "expiresAt" FROM pats."Counter"`)).toEqual([{ expiresAt }]);
  expect(await db.prisma.counter.findMany()).toMatchObject([{ expiresAt }, { expiresAt }]);
  expect(await db.query("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")).toEqual([]);
});

test("a failed transaction leaves nothing, and takes no other statement with it", async () => {
  const db = await (await newSite()).open();
  let alongside: Promise<unknown> | undefined;
  const failing = db.transaction(async (query) => {
    await query(`INSERT INTO pats."Setting" VALUES ('inside', '')`);
    alongside = put(db, "alongside");
    await query("SELECT 1 / 0");
  });
  await expect(failing).rejects.toThrow("division by zero");
  await alongside;
  expect(await keys(db)).toEqual(["alongside"]);
});

test("a commit that fails is reported", async () => {
  const db = await (await newSite()).open();
  await db.query("CREATE TABLE pats.late (n int UNIQUE DEFERRABLE INITIALLY DEFERRED)");
  await expect(db.transaction((query) => query("INSERT INTO pats.late VALUES (1), (1)"))).rejects.toThrow("duplicate");
  await expect(db.prisma.$transaction((tx) => tx.$executeRaw`INSERT INTO pats.late VALUES (1), (1)`)).rejects.toThrow();
});

test("statements stay prepared, and work again after errors have replaced the connection", async () => {
  const db = await (await newSite()).open();
  for (let n = 0; n < 50; n++) {
    await put(db, `key ${n}`);
    await expect(put(db, `key ${n}`)).rejects.toThrow("duplicate key");
  }
  await put(db, "last");
  expect(await db.query("SELECT name FROM pg_prepared_statements")).toHaveLength(1);
  expect(await keys(db)).toHaveLength(51);
});

test("a migration keeps the data, and the release before it then refuses the database", async () => {
  const site = await newSite();
  const before = await site.open();
  await put(before, "kept");
  await before.close();
  const after = await site.open({ migrations: next(`ALTER TABLE pats."Setting" ADD extra int DEFAULT 7`) });
  expect(await after.query(`SELECT key, extra FROM pats."Setting"`)).toEqual([{ key: "kept", extra: 7 }]);
  await after.close();
  await expect(site.open()).rejects.toThrow("from a newer release of PATS (migration 9999_next)");
});

test("a migration that fails or was edited changes nothing", async () => {
  const site = await newSite();
  await expect(site.open({ migrations: next(`DROP TABLE pats."Setting"; SELECT 1 / 0`) })).rejects.toThrow("division");
  const db = await site.open();
  expect(await keys(db)).toEqual([]);
  await db.close();
  const edited = released.map((migration) => ({ ...migration, checksum: "other" }));
  await expect(site.open({ migrations: edited })).rejects.toThrow("another version of migration");
});
