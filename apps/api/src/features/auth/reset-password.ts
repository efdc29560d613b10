import type { Database } from "../../platform/storage/database.ts";
import { exclusively } from "../../platform/storage/exclusively.ts";
import { issueSetUpLink, readPassword, removePassword } from "./credentials.ts";
import { THROTTLE_PREFIX } from "./throttle.ts";

/**
 * Ends every session and lifts any throttle. Returns the path of a set-up link that replaces the password, unless
 * the password is the environment's, which only the environment can change.
 */
export function resetPassword(db: Database, now: Date, fromEnvironment?: string): Promise<string | undefined> {
  return exclusively(db, "credentials", async (tx) => {
    await tx.session.deleteMany();
    await tx.counter.deleteMany({ where: { key: { startsWith: THROTTLE_PREFIX } } });
    // The server may have been given a variable that this command was not.
    if (fromEnvironment || (await readPassword(tx))?.kind === "environment") return undefined;
    await removePassword(tx);
    return issueSetUpLink(tx, now);
  });
}
