import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { makeDataDir } from "@pats/api/platform/storage/data-dir";
import type { Command } from "commander";
import { type SiteOptions, siteOption } from "../site-option.ts";

async function restore(file: string, { site, replace }: SiteOptions & { replace?: boolean }): Promise<void> {
  const { withDatabase } = await import("@pats/api/platform/storage/with-database");
  const { readMigrations } = await import("@pats/api/platform/storage/migrate");
  const { checkBackup, restoreBackup } = await import("@pats/api/platform/storage/backup/restore-backup");
  const { readState } = await import("@pats/api/platform/site/edits");
  const backup = await checkBackup(file, await readMigrations());
  // A site that was set up in the browser is all in its backup, so an empty folder will do.
  const found = await readdir(site).catch(() => []);
  if (found.every((name) => /^\.|\.gz$|^lost\+found$/.test(name))) await makeDataDir(join(site, ".pats"));
  await withDatabase(
    site,
    async (db) => {
      const safetyCopy = await restoreBackup(db, backup, { replace });
      const target = db.kind === "embedded" ? "the embedded database." : "PostgreSQL. Restart any server that uses it.";
      console.log(`Restored ${backup.rows.toLocaleString("en")} rows into ${target}`);
      if (safetyCopy) console.log(`What it held before is in ${safetyCopy}`);
      for (const { message } of (await readState(db, site)).clashes) console.error(`Warning: ${message}`);
    },
    { share: false },
  );
}

export function registerRestore(program: Command): void {
  program
    .command("restore")
    .description("load a backup into the site's database, embedded or PostgreSQL")
    .argument("<file>", "a file that pats backup wrote")
    .option("--replace", "replace what the database holds, after saving a copy of it")
    .addOption(siteOption())
    .action(restore);
}
