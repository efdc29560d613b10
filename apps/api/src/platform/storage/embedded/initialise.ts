import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdtemp, readdir, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { syncToDisk } from "../sync-to-disk.ts";

const DRAFT_PREFIX = "unfinished-";

/** Makes the database folder if it is missing. It appears whole or not at all, whenever the process is killed. */
export async function initialise(dir: string): Promise<void> {
  const parent = dirname(dir);
  for (const name of await readdir(parent)) {
    // A killed start's child may still be writing there; the next start tries again.
    if (name.startsWith(DRAFT_PREFIX)) await rm(join(parent, name), { recursive: true }).catch(() => {});
  }
  if (existsSync(dir)) return;

  const draft = await mkdtemp(join(parent, DRAFT_PREFIX));
  const script = fileURLToPath(new URL("./pglite-init.mjs", import.meta.url));
  await promisify(execFile)(process.execPath, [script, draft]);
  for (const name of await readdir(draft, { recursive: true })) await syncToDisk(join(draft, name));
  await rename(draft, dir);
  await syncToDisk(parent);
}
