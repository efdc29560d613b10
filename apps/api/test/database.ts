import { createHash, randomUUID } from "node:crypto";
import { cpSync, existsSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import pg from "pg";
import manifest from "../package.json";
import { PACKAGE_ROOT } from "../src/platform/package-root.ts";
import { readMigrations } from "../src/platform/storage/migrate.ts";
import { openDatabase } from "../src/platform/storage/open-database.ts";

/** Set by scripts/with-postgres.sh. With it, every test that uses this file runs on PostgreSQL. */
export const POSTGRES_URL = process.env.PATS_TEST_DATABASE_URL;
export const quiet = { warn() {} };

export interface TestDatabase {
  url?: string;
  drop(): Promise<void>;
}

/** Gives the site a database of its own. Pass `url` on as DATABASE_URL. */
export async function prepareTestDatabase(siteDir: string): Promise<TestDatabase> {
  return POSTGRES_URL ? createPostgresDatabase(POSTGRES_URL) : copyEmbeddedDatabase(siteDir);
}

export async function createPostgresDatabase(serverUrl: string): Promise<TestDatabase> {
  const name = `pats_${randomUUID().replaceAll("-", "")}`;
  await runOnServer(serverUrl, `CREATE DATABASE ${name}`);
  const url = Object.assign(new URL(serverUrl), { pathname: name }).href;
  return { url, drop: () => runOnServer(serverUrl, `DROP DATABASE IF EXISTS ${name} WITH (FORCE)`) };
}

export async function runOnServer(url: string, sql: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/** Copying a made database is many times quicker than making one. */
export async function copyEmbeddedDatabase(siteDir: string): Promise<TestDatabase> {
  cpSync(join(await template(), ".pats", "db"), join(siteDir, ".pats", "db"), { recursive: true });
  return { drop: () => rm(join(siteDir, ".pats"), { recursive: true, force: true }) };
}

async function template(): Promise<string> {
  const recipe = JSON.stringify([await readMigrations(), manifest.dependencies["@electric-sql/pglite"]]);
  const key = createHash("sha256").update(recipe).digest("hex").slice(0, 16);
  const siteDir = join(PACKAGE_ROOT, "node_modules", ".cache", "pats", key);
  if (existsSync(siteDir)) return siteDir;

  await mkdir(dirname(siteDir), { recursive: true });
  const draft = await mkdtemp(`${siteDir}-`);
  await (await openDatabase({ siteDir: draft, log: quiet, timeoutMs: 60_000 })).close();
  // Another test process may have finished first.
  await rename(draft, siteDir).catch(() => rm(draft, { recursive: true }));
  return siteDir;
}
