import { readdir, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { checkBackup, restoreBackup } from "../../src/platform/storage/backup/restore-backup.ts";
import { writeBackup } from "../../src/platform/storage/backup/write-backup.ts";
import type { Database } from "../../src/platform/storage/database.ts";
import { readMigrations } from "../../src/platform/storage/migrate.ts";
import { copyEmbeddedDatabase } from "../database.ts";
import { seed } from "../seed.ts";
import { everything, keys, newSite, put } from "./sites.ts";

const released = await readMigrations();
const plus = (sql: string) => [...released, { name: "9999_next", checksum: "1", sql }];
let backups = 0;

async function backUp(db: Database) {
  const file = join(db.dataDir, "..", `backup-${backups++}.gz`);
  await writeBackup(db, file);
  return file;
}

test("a site moves to the embedded database and back with every value intact, in tables of any kind", async () => {
  const migrations = plus(`CREATE TABLE pats."Odd one" (
    id bigserial PRIMARY KEY, parent bigint REFERENCES pats."Odd one", "row" jsonb, bytes bytea, amount float8,
    words text[], twice bigint GENERATED ALWAYS AS (id * 2) STORED)`);
  const first = await (await newSite()).open({ migrations });
  await seed(first, { turns: 700 });
  await first.query(`INSERT INTO pats."Odd one" (parent, "row", bytes, amount, words) VALUES
    (2, 'null', '\\x00ff', 0.1::float8 + 0.2, ARRAY[E'a\\r\\n"b",\\\\', NULL, 'NULL', E'😀\\u2028']),
    (1, '9007199254740993', '', 'NaN', '{}'), (NULL, NULL, NULL, NULL, NULL)`);
  const expected = await everything(first);
  expect(expected.Turn).toHaveLength(700);

  let from = first;
  for (const site of [await newSite({ prepare: copyEmbeddedDatabase }), await newSite()]) {
    const to = await site.open();
    await restoreBackup(to, await checkBackup(await backUp(from), migrations), {});
    expect(await everything(to)).toEqual(expected);
    from = to;
  }
  expect(await from.query(`INSERT INTO pats."Odd one" DEFAULT VALUES RETURNING id`)).toEqual([{ id: "4" }]);
  await expect(from.query(`INSERT INTO pats."Odd one" (parent) VALUES (99)`)).rejects.toThrow("foreign key");
});

test("a backup is of one instant, however busy the database is", async () => {
  const db = await (await newSite()).open();
  let busy = true;
  const writing = (async () => {
    for (let n = 0; busy; n++) {
      await db.query(
        `WITH a AS (INSERT INTO pats."Counter" VALUES ($1, 1, now())) INSERT INTO pats."Setting" VALUES ($1, '')`,
        [n],
      );
    }
  })();
  await put(db, "odd one out");
  const file = await backUp(db).finally(() => (busy = false));
  await writing;
  await restoreBackup(db, await checkBackup(file, released), { replace: true });
  expect(await db.prisma.setting.count()).toBe((await db.prisma.counter.count()) + 1);
});

test("an earlier release's backup is migrated as it is restored", async () => {
  const db = await (await newSite()).open();
  await put(db, "old");
  const backup = await checkBackup(await backUp(db), plus(`UPDATE pats."Setting" SET key = 'migrated'`));
  await restoreBackup(db, backup, { replace: true });
  expect(await keys(db)).toEqual(["migrated"]);
});

test("data is replaced only on request, and can be got back", async () => {
  const db = await (await newSite()).open();
  await put(db, "earlier");
  const backup = await checkBackup(await backUp(db), released);
  await put(db, "later");
  await expect(restoreBackup(db, backup, {})).rejects.toThrow("--replace");
  expect(await keys(db)).toEqual(["earlier", "later"]);

  const copy = await restoreBackup(db, backup, { replace: true });
  expect(await keys(db)).toEqual(["earlier"]);
  await restoreBackup(db, await checkBackup(`${copy}`, released), { replace: true });
  expect(await keys(db)).toEqual(["earlier", "later"]);
});

test("a backup is private, and overwrites nothing", async () => {
  const db = await (await newSite()).open();
  const file = await backUp(db);
  expect((await stat(file)).mode & 0o777).toBe(0o600);
  await expect(writeBackup(db, file)).rejects.toThrow("already exists");
  await expect(writeBackup(db, join(file, "../missing/backup.gz"))).rejects.toThrow("Could not write");
  expect((await readdir(join(file, ".."))).filter((name) => name.endsWith(".partial"))).toEqual([]);
});

test("a file that is cut short, damaged or something else is named as such, and changes nothing", async () => {
  const db = await (await newSite()).open();
  await seed(db, { turns: 50 });
  const before = await everything(db);
  const file = await backUp(db);
  const bytes = await readFile(file);
  const text = gunzipSync(bytes).toString();
  const lines = text.trimEnd().split("\n");

  const cases: [Buffer | string, string][] = [
    ...[5, 100, bytes.length >> 1, bytes.length - 1].map((n): [Buffer, string] => [bytes.subarray(0, n), "cut short"]),
    [Buffer.from(bytes).fill(7, bytes.length - 8, bytes.length - 4), "damaged"],
    [gzipSync(lines.slice(0, -1).join("\n")), "cut short"],
    [gzipSync(lines.toSpliced(1, 1).join("\n")), "cut short"],
    ["", "cut short"],
    ["# My notes", "is not a backup"],
    [text, "not unpacked"],
    [gzipSync('{"name": "something else"}'), "is not a backup"],
    [gzipSync(text.replace('"version":1', '"version":2')), "newer release"],
    [gzipSync(text.replace(released[0].name, "9999_next")), "newer release"],
    [gzipSync(text.replace('"table":"Turn"', '"table":"Lead"')), "nothing was changed"],
  ];
  for (const [content, words] of cases) {
    await writeFile(file, content);
    const restoring = checkBackup(file, released).then((backup) => restoreBackup(db, backup, { replace: true }));
    await expect(restoring).rejects.toThrow(words);
  }
  await expect(checkBackup(`${file}.missing`, released)).rejects.toThrow("Could not read");
  expect(await everything(db)).toEqual(before);
});
