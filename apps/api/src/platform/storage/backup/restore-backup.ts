import { SiteError } from "@pats/core/site/error";
import { type Database, NO_TIME_LIMIT, type Query } from "../database.ts";
import { lockSchema, type Migration, migrate, pendingMigrations } from "../migrate.ts";
import { listForeignKeys, listTables, type Table } from "./catalog.ts";
import { type Batch, type Header, readBackup } from "./format.ts";
import { takeSafetyCopy } from "./safety-copies.ts";

export interface CheckedBackup {
  readonly file: string;
  readonly header: Header;
  readonly rows: number;
  /** This release's migrations. */
  readonly known: readonly Migration[];
}

/** Reads the whole file before any database is touched. Throws a SiteError unless this release can restore it. */
export async function checkBackup(file: string, known: readonly Migration[]): Promise<CheckedBackup> {
  let header: Header | undefined;
  let rows = 0;
  for await (const line of readBackup(file)) {
    if (line.kind === "rows") rows += line.rows.length;
    else header = line;
  }
  if (!header?.migrations.length) throw new SiteError(`${file} names no tables.`);
  pendingMigrations(known, header.migrations, file);
  return { file, header, rows, known };
}

async function holdsData(query: Query): Promise<boolean> {
  const anyRow = (await listTables(query)).map(({ sqlName }) => `EXISTS (SELECT FROM ${sqlName})`).join(" OR ");
  return (await query(`SELECT WHERE ${anyRow}`)).length > 0;
}

async function insert(query: Query, tables: readonly Table[], { table, rows }: Batch): Promise<void> {
  const { sqlName, columns } = tables.find(({ name }) => name === table) ?? {};
  if (!columns || rows.some((row) => row.length !== columns.length)) throw new Error(`its ${table} rows do not fit`);
  const names = columns.map((column) => column.sqlName).join(", ");
  const values = columns.map(({ type }, index) => `(row ->> ${index})::${type}`).join(", ");
  await query(`INSERT INTO ${sqlName} (${names}) SELECT ${values} FROM jsonb_array_elements($1) AS rows (row)`, [
    JSON.stringify(rows),
  ]);
}

/** Rebuilds the schema as it was at the backup, fills it, then migrates it as an upgrade would. */
async function load(query: Query, { file, header, known }: CheckedBackup): Promise<void> {
  await query("DROP SCHEMA pats CASCADE");
  await migrate(
    query,
    known.filter(({ name }) => header.migrations.some((migration) => migration.name === name)),
  );

  const tables = await listTables(query);
  // Without foreign keys the tables may come in any order. Putting them back checks every row.
  const foreignKeys = await listForeignKeys(query);
  for (const { drop } of foreignKeys) await query(drop);
  for await (const line of readBackup(file)) if (line.kind === "rows") await insert(query, tables, line);
  for (const { add } of foreignKeys) await query(add);
  for (const { name, value } of header.sequences) {
    await query("SELECT setval(format('pats.%I', $1::text), $2)", [name, value]);
  }
  await migrate(query, known);
  for (const { sqlName } of await listTables(query)) await query(`ANALYZE ${sqlName}`);
}

/** All or nothing. Gives the path of the copy of whatever was replaced. */
export async function restoreBackup(
  db: Database,
  backup: CheckedBackup,
  { replace = false }: { readonly replace?: boolean },
): Promise<string | undefined> {
  const safetyCopy = replace && (await holdsData(db.query)) ? await takeSafetyCopy(db, "before-restore") : undefined;
  try {
    await db.transaction(async (query) => {
      await lockSchema(query);
      if (!replace && (await holdsData(query))) {
        throw new SiteError("The database already holds data. Pass --replace to replace it; a copy is saved first.");
      }
      await load(query, backup);
    }, NO_TIME_LIMIT);
  } catch (error) {
    if (error instanceof SiteError) throw error;
    throw new SiteError(`Could not restore ${backup.file}, and nothing was changed: ${(error as Error).message}`);
  }
  return safetyCopy;
}
