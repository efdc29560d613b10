import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import { SiteError } from "@pats/core/site/error";
import type { Command } from "commander";
import { type SiteOptions, siteOption } from "../site-option.ts";

/** Beside `.pats`, so that losing that folder does not lose its backups too. */
const DEFAULT_FOLDER = ".pats-backups";

async function backup(path: string | undefined, { site }: SiteOptions): Promise<void> {
  const { withDatabase } = await import("@pats/api/platform/storage/with-database");
  const { datedName, writeBackup } = await import("@pats/api/platform/storage/backup/write-backup");
  const { makeDataDir } = await import("@pats/api/platform/storage/data-dir");
  const isFolder = path && statSync(path, { throwIfNoEntry: false })?.isDirectory();
  if (path && !isFolder && /[/\\]$/.test(path)) throw new SiteError(`There is no folder ${path}. Create it first.`);
  const chosen = isFolder ? join(path, datedName("pats")) : path;
  await withDatabase(
    site,
    async (db) => {
      const folder = join(site, DEFAULT_FOLDER);
      if (!chosen) {
        await makeDataDir(folder).catch(({ message }) => {
          throw new SiteError(`Could not make ${folder}, so name another folder: ${message}`);
        });
      }
      const file = resolve(chosen ?? join(folder, datedName("pats")));
      const rows = await writeBackup(db, file);
      const source = db.kind === "embedded" ? "the embedded database" : "PostgreSQL";
      console.log(`Saved ${rows.toLocaleString("en")} rows from ${source} to ${file}`);
    },
    { asFound: true },
  );
}

export function registerBackup(program: Command): void {
  program
    .command("backup")
    .description("save the whole database to one file")
    .argument("[path]", `a new file, or a folder for a dated one (default: ${DEFAULT_FOLDER})`)
    .addOption(siteOption())
    .action(backup);
}
