import { join } from "node:path";
import { SiteError } from "@pats/core/site";
import { type ConsoleAdditions, readAdditions } from "../../platform/site/additions.ts";
import { DatabaseInUse } from "../../platform/storage/database-in-use.ts";
import { isListening } from "../../platform/storage/embedded/socket.ts";
import { withDatabase } from "../../platform/storage/with-database.ts";
import type { Check } from "./check.ts";

/** Opens the database, and reads what the owner has written in the console, which the later checks count as notes. */
export async function checkDatabase(siteDir: string): Promise<{ check: Check; additions?: ConsoleAdditions }> {
  const name = "Database";
  const isHeld = await isListening(join(siteDir, ".pats"));
  const embedded = isHeld ? "Embedded, in .pats/, and in use by a running server." : "Embedded, in .pats/.";
  try {
    return await withDatabase(siteDir, async (db) => ({
      check: { name, status: "ok", summary: db.kind === "embedded" ? embedded : "PostgreSQL, at DATABASE_URL." },
      additions: await readAdditions(db),
    }));
  } catch (error) {
    if (!(error instanceof SiteError)) throw error;
    if (!(error instanceof DatabaseInUse)) return { check: { name, status: "fail", summary: error.message } };
    const summary = "In use by a running server, so answers written in the console are not counted below.";
    return { check: { name, status: "warn", summary } };
  }
}
