// check: fails when the models and the migrations differ.
// add NAME: writes the difference as a new migration.
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as schemaEngine from "@prisma/schema-engine-wasm/schema_engine_bg";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { MIGRATIONS_DIR, type Migration, readMigrations } from "../src/platform/storage/migrate.ts";

/** `prisma migrate` downloads a native engine, so its WebAssembly build is driven directly. */
async function loadSchemaEngine(): Promise<void> {
  const glue = import.meta.resolve("@prisma/schema-engine-wasm/schema_engine_bg");
  const wasm = await readFile(new URL("schema_engine_bg.wasm", glue));
  const { instance } = await WebAssembly.instantiate(wasm, { "./schema_engine_bg.js": schemaEngine });
  schemaEngine.__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();
}

/** The SQL that takes a database from `history` to the models, if any is needed. */
async function difference(history: readonly Migration[]): Promise<string | undefined> {
  const root = dirname(MIGRATIONS_DIR);
  const paths = (await readdir(root, { recursive: true })).filter((path) => path.endsWith(".prisma")).sort();
  const files = await Promise.all(
    paths.map(async (path) => ({ path, content: await readFile(join(root, path), "utf8") })),
  );
  const db = await PGlite.create();
  for (const { sql } of history) await db.exec(sql);

  await loadSchemaEngine();
  const engine = await schemaEngine.SchemaEngine.new(
    { datamodels: files.map(({ path, content }) => [path, content]) },
    () => {},
    bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(db)),
  );
  const { exitCode, stdout } = await engine.diff({
    from: { tag: "schemaDatasource", files, configDir: root },
    to: { tag: "schemaDatamodel", files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  await db.close();
  return exitCode === 0 ? undefined : `${stdout.trim()}\n`;
}

async function write(number: number, name: string, sql: string): Promise<void> {
  const dir = join(MIGRATIONS_DIR, `${String(number).padStart(4, "0")}_${name}`);
  await mkdir(dir);
  await writeFile(join(dir, "migration.sql"), sql);
  console.log(`Wrote ${dir}`);
}

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

const [action, name = ""] = process.argv.slice(2);
const history = await readMigrations();
if (action === "add") {
  if (!/^\w+$/.test(name)) fail("Name the migration with letters, digits and underscores.");
  await write(history.length + 1, name, (await difference(history)) ?? fail("The models have not changed."));
} else {
  const drift = await difference(history);
  if (drift) fail(`The migrations lack this. Run: pnpm -F @pats/api migration:add NAME\n\n${drift}`);
}
