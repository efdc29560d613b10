import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import { SiteError } from "@pats/core/site/error";
import type { Command } from "commander";
import { type SiteOptions, siteOption } from "../site-option.ts";

async function backup(path: string | undefined, { site }: SiteOptions): Promise<void> {
  const { withDatabase } = await import("@pats/api/platform/storage/with-database");
  const { datedName, newBackupPath, writeBackup } = await import("@pats/api/platform/storage/backup/write-backup");
  const isFolder = path && statSync(path, { throwIfNoEntry: false })?.isDirectory();
  if (path && !isFolder && /[/\\]$/.test(path)) throw new SiteError(`There is no folder ${path}. Create it first.`);
  const chosen = isFolder ? join(path, datedName("pats")) : path;
  await withDatabase(
    site,
    async (db) => {
      const file = chosen ? resolve(chosen) : await newBackupPath(db, "backups", "pats");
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
    .argument("[path]", "a new file, or a folder for a dated one (default: .pats/backups)")
    .addOption(siteOption())
    .action(backup);
}
