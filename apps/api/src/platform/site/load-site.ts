import { existsSync } from "node:fs";
import { join } from "node:path";
import { SiteError } from "@pats/core/site";
import type { Environment } from "../environment.ts";
import { readCopy } from "./edits-copy.ts";
import type { Edit } from "./overlay.ts";
import { readFolder } from "./read-site.ts";
import { type SiteState, siteState, soundSite } from "./site-state.ts";

async function findEdits(siteDir: string, { DATABASE_URL }: Environment): Promise<Edit[]> {
  const dataDir = join(siteDir, ".pats");
  const known = DATABASE_URL ? undefined : existsSync(join(dataDir, "db")) ? await readCopy(dataDir) : [];
  if (known) return known;
  const [{ withDatabase }, { readEdits }] = await Promise.all([
    import("../storage/with-database.ts"),
    import("./edits.ts"),
  ]);
  // Upgrading PostgreSQL is left to the server, which may be running an older release.
  return withDatabase(siteDir, readEdits, { asFound: DATABASE_URL !== undefined });
}

/** The site as it stands, faults and all, for a command. A database that cannot be read is passed to `warn`. */
export async function loadState(
  siteDir: string,
  env: Environment,
  warn: (message: string) => void,
): Promise<SiteState> {
  const edits = await findEdits(siteDir, env).catch((error: unknown) => {
    const cause = error instanceof SiteError ? error.message : "Start pats serve once, to upgrade the database.";
    warn(`What was saved in the console could not be read, so only the files count here. ${cause}`);
    return [];
  });
  return siteState(await readFolder(siteDir), edits, { publicUrl: env.PATS_PUBLIC_URL });
}

/** The site as a server would answer from it. Throws a SiteError unless it is fit to serve. Clashes are passed to `warn`. */
export async function loadSite(siteDir: string, env: Environment, warn: (message: string) => void): Promise<SiteState> {
  const state = await loadState(siteDir, env, warn);
  soundSite(state);
  for (const { message } of state.clashes) warn(message);
  return state;
}
