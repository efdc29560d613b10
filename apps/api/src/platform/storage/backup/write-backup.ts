import { randomBytes } from "node:crypto";
import { createWriteStream, existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { SiteError } from "@pats/core/site/error";
import { type Database, NO_TIME_LIMIT, type Query } from "../database.ts";
import { appliedMigrations } from "../migrate.ts";
import { syncToDisk } from "../sync-to-disk.ts";
import { listSequences, listTables } from "./catalog.ts";
import { type BackupLine, FORMAT_VERSION, type Header } from "./format.ts";

const BATCH_ROWS = 500;

interface Snapshot {
  readonly header: Header;
  readonly cursors: readonly { table: string; cursor: string }[];
}

/** Opens a cursor on every table, all at one instant. Those with `hold` outlive the transaction. */
async function takeSnapshot(query: Query, hold: "WITH HOLD" | "WITHOUT HOLD"): Promise<Snapshot> {
  await query("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY");
  // Any that an interrupted backup left open.
  await query("CLOSE ALL");
  await query("SET LOCAL extra_float_digits = 3; SET LOCAL DateStyle = ISO");
  const migrations = await appliedMigrations(query);
  const cursors = [];
  for (const { name, sqlName, columns } of await listTables(query)) {
    const cursor = `backup_${randomBytes(8).toString("hex")}`;
    const values = columns.map((column) => `${column.sqlName}::text`).join(", ");
    await query(
      `DECLARE ${cursor} NO SCROLL CURSOR ${hold} FOR SELECT to_json(ARRAY[${values}]) AS row FROM ${sqlName}`,
    );
    cursors.push({ table: name, cursor });
  }
  const sequences = await listSequences(query);
  return { header: { kind: "pats-backup", version: FORMAT_VERSION, migrations, sequences }, cursors };
}

async function writeSnapshot(query: Query, { header, cursors }: Snapshot, file: string): Promise<number> {
  let total = 0;
  const line = (value: BackupLine): string => `${JSON.stringify(value)}\n`;
  async function* lines(): AsyncGenerator<string> {
    yield line(header);
    for (const { table, cursor } of cursors) {
      for (;;) {
        const fetched = await query<{ row: (string | null)[] }>(`FETCH ${BATCH_ROWS} FROM ${cursor}`);
        if (fetched.length === 0) break;
        total += fetched.length;
        yield line({ kind: "rows", table, rows: fetched.map(({ row }) => row) });
      }
      await query(`CLOSE ${cursor}`);
    }
    yield line({ kind: "end", rows: total });
  }
  await pipeline(lines, createGzip(), createWriteStream(file, { flags: "wx", mode: 0o600 }));
  return total;
}

async function dump(db: Database, file: string): Promise<number> {
  if (db.kind === "postgres") {
    return db.transaction(
      async (query) => writeSnapshot(query, await takeSnapshot(query, "WITHOUT HOLD"), file),
      NO_TIME_LIMIT,
    );
  }
  // Visitors need the embedded database's one session, so the transaction ends before the slow part begins.
  const snapshot = await db.transaction((query) => takeSnapshot(query, "WITH HOLD"), NO_TIME_LIMIT);
  return writeSnapshot(db.query, snapshot, file);
}

/** Writes every table as of one instant, and gives the number of rows. The file appears whole or not at all. */
export async function writeBackup(db: Database, file: string): Promise<number> {
  if (existsSync(file)) throw new SiteError(`${file} already exists. Name a new file.`);
  const draft = `${file}.${randomBytes(4).toString("hex")}.partial`;
  try {
    const rows = await dump(db, draft);
    await syncToDisk(draft);
    await rename(draft, file);
    await syncToDisk(dirname(file));
    return rows;
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw new SiteError(`Could not write ${file}: ${(error as Error).message}`);
  }
}

export function datedName(label: string): string {
  return `${label}-${new Date().toISOString().replace(/[:.]/g, "-")}.jsonl.gz`;
}
