import { existsSync } from "node:fs";
import { mkdir, readdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { CONFIG_FILE, SiteError } from "@pats/core/site";
import type { SiteFiles } from "./new-site.ts";
import { explainFileError } from "./read-text.ts";

/** Refuses a folder with a config or notes, because mixing two people's notes would make the site lie. */
export async function assertNoSite(siteDir: string): Promise<void> {
  const notes = await readdir(join(siteDir, "knowledge")).catch(() => []);
  const taken = existsSync(join(siteDir, CONFIG_FILE))
    ? CONFIG_FILE
    : notes.filter((name) => !name.startsWith(".")).map((name) => `knowledge/${name}`)[0];
  if (taken)
    throw new SiteError(`${join(siteDir, taken)} already exists, so nothing was written. Choose another folder.`);
}

/** Writes a new site, and returns the files that it left alone because they were there already. */
export async function writeSite(siteDir: string, files: SiteFiles): Promise<string[]> {
  const kept = Object.keys(files).filter((name) => existsSync(join(siteDir, name)));
  for (const [name, text] of Object.entries(files).filter(([name]) => !kept.includes(name))) {
    const path = join(siteDir, name);
    await mkdir(dirname(path), { recursive: true })
      .then(() => writeFile(path, text, { flag: "wx" }))
      .catch((error) => explainFileError("write", path, error));
  }
  return kept;
}
