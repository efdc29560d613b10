import { SiteError } from "@pats/core/site/error";
import type { Command } from "commander";
import { type SiteOptions, siteOption } from "../site-option.ts";

const listed = (lines: readonly string[]): string =>
  lines.map((line) => `  ${line.replace(/\p{Cc}+/gu, " ")}`).join("\n");

async function pull({ site }: SiteOptions): Promise<void> {
  const { withDatabase } = await import("@pats/api/platform/storage/with-database");
  const { pullEdits } = await import("@pats/api/features/notes/pull-edits");
  const { written, moved, left } = await withDatabase(site, (db) => pullEdits(db, site));
  if (written.length + left.length === 0) console.log("The console holds nothing to move.");
  if (moved.length > 0) console.log(`Moved these answers:\n${listed(moved)}`);
  if (written.length > 0) {
    console.log(`Wrote, in ${site}:\n${listed(written)}`);
    console.log("Those files are now the only copy. Keep them, and deploy them wherever else PATS runs.");
  }
  if (left.length > 0) throw new SiteError(`These stay in the console:\n${listed(left)}\nThen run this again.`);
}

export function registerNotes(program: Command): void {
  program
    .command("notes")
    .description("work with what was saved in the console")
    .command("pull")
    .description("move the console's notes, answers and settings into the site's files")
    .addOption(siteOption())
    .action(pull);
}
