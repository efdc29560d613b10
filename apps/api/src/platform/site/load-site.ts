import { existsSync } from "node:fs";
import { join } from "node:path";
import { SiteError } from "@pats/core/site";
import type { Environment } from "../environment.ts";
import { readCopy } from "./edits-copy.ts";
import type { Edit } from "./overlay.ts";
import { readFolder } from "./read-site.ts";
import { type SiteState, siteState, soundSite } from "./site-state.ts";

type Warn = (message: string) => void;

/** Prisma's code for a table that does not exist. */
const NO_TABLE = "P2021";

async function queryEdits(siteDir: string, isPostgres: boolean, warn: Warn): Promise<Edit[]> {
  const [{ withDatabase }, { EmptyDatabase }, { readEdits }] = await Promise.all([
    import("../storage/with-database.ts"),
    import("../storage/open-database.ts"),
    import("./edits.ts"),
  ]);
  try {
    // Upgrading PostgreSQL is left to the server, which may be running an older release.
    return await withDatabase(siteDir, readEdits, { asFound: isPostgres });
  } catch (error) {
    if (error instanceof EmptyDatabase) return [];
    // Going on with the files alone would bring back whatever the owner has made private in the console.
    if (error instanceof SiteError) throw new SiteError(`The console's edits could not be read. ${error.message}`);
    if ((error as { code?: unknown }).code !== NO_TABLE) throw error;
    warn("Answers published in the console are left out until pats serve has upgraded the database.");
    return [];
  }
}

async function findEdits(siteDir: string, { DATABASE_URL }: Environment, warn: Warn): Promise<Edit[]> {
  const dataDir = join(siteDir, ".pats");
  if (DATABASE_URL) return queryEdits(siteDir, true, warn);
  if (!existsSync(join(dataDir, "db"))) return [];
  return (await readCopy(dataDir)) ?? queryEdits(siteDir, false, warn);
}

/** The site as it stands, faults and all, for a command. */
export async function loadState(siteDir: string, env: Environment, warn: Warn): Promise<SiteState> {
  const edits = await findEdits(siteDir, env, warn);
  return siteState(await readFolder(siteDir), edits, { publicUrl: env.PATS_PUBLIC_URL });
}

/** The site as a server would answer from it. Throws a SiteError unless it is fit to serve. Clashes go to `warn`. */
export async function loadSite(siteDir: string, env: Environment, warn: Warn): Promise<SiteState> {
  const state = await loadState(siteDir, env, warn);
  soundSite(state);
  for (const { message } of state.clashes) warn(message);
  return state;
}
