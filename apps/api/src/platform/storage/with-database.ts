import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { SiteError } from "@pats/core/site/error";
import { readEnvironment } from "../environment.ts";
import type { Database } from "./database.ts";
import { type DatabaseOptions, openDatabase } from "./open-database.ts";

const COMMAND_TIMEOUT_MS = 60_000;

/**
 * Opens the site's database for a command. While a server holds the embedded one, the command goes through that
 * server, unless `share` is false.
 */
export async function withDatabase<Result>(
  siteDir: string,
  run: (db: Database) => Promise<Result>,
  options: Pick<DatabaseOptions, "share" | "asFound"> = {},
): Promise<Result> {
  const { DATABASE_URL: url } = await readEnvironment(siteDir);
  // In the wrong folder, a command would otherwise succeed on a new, empty database.
  if (!url && !["pats.config.json", ".pats"].some((name) => existsSync(join(siteDir, name)))) {
    throw new SiteError(`${siteDir} has no pats.config.json. Run this in your site's folder, or pass --site.`);
  }
  const ownerId = statSync(join(siteDir, ".pats"), { throwIfNoEntry: false })?.uid;
  // Files that root made there would lock the server out of its own database.
  if (process.getuid?.() === 0 && ownerId) {
    throw new SiteError(`Run this as the user who owns ${siteDir}/.pats, not as root: sudo -u '#${ownerId}' pats ...`);
  }
  const db = await openDatabase({
    siteDir,
    url,
    share: true,
    timeoutMs: COMMAND_TIMEOUT_MS,
    log: { warn: () => {} },
    ...options,
  });
  try {
    return await run(db);
  } finally {
    await db.close();
  }
}
