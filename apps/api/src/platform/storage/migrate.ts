import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { SiteError } from "@pats/core/site/error";
import { PACKAGE_ROOT } from "../package-root.ts";
import type { Query } from "./database.ts";

export interface AppliedMigration {
  readonly name: string;
  readonly checksum: string;
}

export interface Migration extends AppliedMigration {
  readonly sql: string;
}

export const MIGRATIONS_DIR: string = join(PACKAGE_ROOT, "prisma", "migrations");

export async function readMigrations(dir: string = MIGRATIONS_DIR): Promise<Migration[]> {
  const names = (await readdir(dir)).filter((name) => /^\d/.test(name)).sort();
  return Promise.all(
    names.map(async (name) => {
      const sql = (await readFile(join(dir, name, "migration.sql"), "utf8")).replaceAll("\r\n", "\n");
      return { name, sql, checksum: createHash("sha256").update(sql).digest("hex") };
    }),
  );
}

export async function appliedMigrations(query: Query): Promise<AppliedMigration[]> {
  const tables = await query("SELECT FROM pg_tables WHERE schemaname = 'pats' AND tablename = '_migrations'");
  return tables.length === 0 ? [] : query("SELECT name, checksum FROM pats._migrations ORDER BY name");
}

/** What `subject` (a database or a backup) still lacks. One that this release cannot have made is refused. */
export function pendingMigrations(
  known: readonly Migration[],
  applied: readonly AppliedMigration[],
  subject: string,
): Migration[] {
  for (const { name, checksum } of applied) {
    const ours = known.find((migration) => migration.name === name);
    if (!ours) throw new SiteError(`${subject} is from a newer release of PATS (migration ${name}). Upgrade PATS.`);
    if (ours.checksum !== checksum) {
      throw new SiteError(`${subject} has another version of migration ${name}. Use the copy of PATS that made it.`);
    }
  }
  return known.filter(({ name }) => !applied.some((migration) => migration.name === name));
}

/** Held to the end of the transaction: a session's lock would not survive a transaction pooler. */
export async function lockSchema(query: Query): Promise<void> {
  await query("SELECT pg_advisory_xact_lock(hashtext('pats.schema'))");
}

/** Applies those of `known` that are missing. Call it in a transaction, so that a kill leaves all or none. */
export async function migrate(query: Query, known: readonly Migration[]): Promise<void> {
  await lockSchema(query);
  await query("CREATE SCHEMA IF NOT EXISTS pats");
  await query("CREATE TABLE IF NOT EXISTS pats._migrations (name text PRIMARY KEY, checksum text NOT NULL)");
  for (const { name, checksum, sql } of pendingMigrations(known, await appliedMigrations(query), "The database")) {
    await query(sql);
    await query("INSERT INTO pats._migrations VALUES ($1, $2)", [name, checksum]);
  }
}
