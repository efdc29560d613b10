import type { App } from "../../platform/app.ts";
import { exclusively } from "../../platform/storage/exclusively.ts";
import { issueSetUpLink, readPassword, removePassword, replacePassword } from "./credentials.ts";
import { hashPassword, matchesPassword } from "./secrets.ts";

/** Brings the stored password in line with the environment. Returns a set-up link's path while there is none. */
export function prepareSignIn(app: App): Promise<string | undefined> {
  const given = app.env.PATS_ADMIN_PASSWORD;
  return exclusively(app.db, "credentials", async (tx) => {
    const stored = await readPassword(tx);
    if (given) {
      const unchanged = stored?.kind === "environment" && (await matchesPassword(given, stored.hash));
      if (!unchanged) await replacePassword(tx, { kind: "environment", hash: await hashPassword(given) });
      return undefined;
    }
    if (stored?.kind === "chosen") return undefined;
    if (stored) await removePassword(tx);
    return issueSetUpLink(tx, app.now());
  });
}
