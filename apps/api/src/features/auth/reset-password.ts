import type { Database } from "../../platform/storage/database.ts";
import { withLock } from "../../platform/storage/with-lock.ts";
import { issueSetUpLink, readPassword, removePassword } from "./credentials.ts";
import { THROTTLE_PREFIX } from "./throttle.ts";

/**
 * Ends every session and lifts any throttle. Returns the path of a set-up link that replaces the password, unless
 * the password is the environment's, which only the environment can change.
 */
export function resetPassword(db: Database, now: Date, fromEnvironment?: string): Promise<string | undefined> {
  return withLock(db, "credentials", async (query) => {
    await query(`DELETE FROM pats."Session"`);
    await query(`DELETE FROM pats."Counter" WHERE starts_with(key, $1)`, [THROTTLE_PREFIX]);
    // The server may have been given a variable that this command was not.
    if (fromEnvironment || (await readPassword(query))?.kind === "environment") return undefined;
    await removePassword(query);
    return issueSetUpLink(query, now);
  });
}
