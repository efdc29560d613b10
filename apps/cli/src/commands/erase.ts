import { SiteError } from "@pats/core/site/error";
import type { Command } from "commander";
import { type SiteOptions, siteOption } from "../site-option.ts";

async function erase(words: string[], { site }: SiteOptions): Promise<void> {
  const { withDatabase } = await import("@pats/api/platform/storage/with-database");
  const { eraseVisitor } = await import("@pats/api/features/erasure/erase-visitor");
  const contact = words.join(" ");
  const { conversations, safetyCopies } = await withDatabase(site, (db) => eraseVisitor(db, contact), {
    asFound: true,
  });
  if (conversations + safetyCopies.length === 0) {
    throw new SiteError(`No visitor left ${contact}, so nothing was erased. The console can search transcripts.`);
  }
  console.log(`Erased ${conversations} conversation${conversations === 1 ? "" : "s"}, with lead and gap questions.`);
  for (const file of safetyCopies) console.log(`Deleted ${file}, which held them too.`);
  console.log("Any lead emails, CSV exports and backups that you made are yours to delete.");
}

export function registerErase(program: Command): void {
  program
    .command("erase")
    .description("erase everything about the visitor who left a contact detail")
    .argument("<contact...>", "an email address, phone number, LinkedIn URL or scheduling link")
    .addOption(siteOption())
    .action(erase);
}
