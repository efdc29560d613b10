import type { App } from "../../platform/app.ts";
import { withLock } from "../../platform/storage/with-lock.ts";
import { issueSetUpLink, readPassword, removePassword, replacePassword } from "./credentials.ts";
import { hashPassword, matchesPassword } from "./secrets.ts";

/** Brings the stored password in line with the environment. Returns a set-up link's path while there is none. */
export function prepareSignIn(app: App): Promise<string | undefined> {
  const given = app.env.PATS_ADMIN_PASSWORD;
  return withLock(app.db, "credentials", async (query) => {
    const stored = await readPassword(query);
    if (given) {
      const unchanged = stored?.kind === "environment" && (await matchesPassword(given, stored.hash));
      if (!unchanged) await replacePassword(query, { kind: "environment", hash: await hashPassword(given) });
      return undefined;
    }
    if (stored?.kind === "chosen") return undefined;
    if (stored) await removePassword(query);
    return issueSetUpLink(query, app.now());
  });
}
