import { rm } from "node:fs/promises";
import { join } from "node:path";
import { SiteError } from "@pats/core/site/error";
import { takeSafetyCopy } from "./backup/safety-copies.ts";
import { type ConnectOptions, connect } from "./connect.ts";
import { type Database, NO_TIME_LIMIT } from "./database.ts";
import { explainEmbeddedFailure, explainPostgresFailure } from "./explain-failure.ts";
import {
  type AppliedMigration,
  appliedMigrations,
  type Migration,
  migrate,
  pendingMigrations,
  readMigrations,
} from "./migrate.ts";
import { postgresSource } from "./postgres.ts";

export class EmptyDatabase extends SiteError {}

export interface DatabaseOptions {
  readonly siteDir: string;
  /** A PostgreSQL URL. Without one the database is embedded, in the site's `.pats` folder. */
  readonly url?: string | undefined;
  readonly log: ConnectOptions["log"];
  /** How long a statement may take. Waiting for a connection may take half as long. */
  readonly timeoutMs?: number;
  /** Whether to go through the process that holds the embedded database, if one does, instead of failing. */
  readonly share?: boolean;
  /** Whether to take the database as it is: it must exist, and is not migrated. */
  readonly asFound?: boolean;
  /** In place of this release's. */
  readonly migrations?: readonly Migration[];
}

/** Opens the site's database, creating it or bringing it up to date first. Throws a SiteError. */
export async function openDatabase(options: DatabaseOptions): Promise<Database> {
  const { siteDir, url, log, timeoutMs = 8000, share = false, asFound = false } = options;
  const dataDir = join(siteDir, ".pats");
  let db: Database | undefined;
  try {
    const source = url
      ? postgresSource(url)
      : await (await import("./embedded/embedded-source.ts")).embeddedSource(dataDir, { log, share, asFound });
    db = connect(source, { log, timeoutMs, dataDir });
    const applied = await appliedMigrations(db.query);
    if (!asFound) await bringUpToDate(db, applied, options.migrations ?? (await readMigrations()));
    else if (applied.length === 0)
      throw new EmptyDatabase("That database holds nothing from PATS. Check DATABASE_URL.");
    return db;
  } catch (error) {
    await db?.close();
    throw url ? explainPostgresFailure(error) : explainEmbeddedFailure(error, dataDir);
  }
}

async function bringUpToDate(
  db: Database,
  applied: readonly AppliedMigration[],
  known: readonly Migration[],
): Promise<void> {
  const [next] = pendingMigrations(known, applied, "The database");
  if (!next) return;
  const copy = db.kind === "embedded" && applied.length > 0 && (await takeSafetyCopy(db, `before-${next.name}`));
  try {
    await db.transaction((query) => migrate(query, known), NO_TIME_LIMIT);
  } catch (error) {
    // Nothing changed, and a service that keeps restarting must not fill the disk with copies.
    if (copy) await rm(copy);
    if (applied.length === 0) throw error;
    throw new SiteError(`Could not upgrade the database, which is unchanged: ${(error as Error).message}`);
  }
}
