import { SiteError } from "@pats/core/site/error";
import type { Command } from "commander";
import { type SiteOptions, siteOption } from "../site-option.ts";

async function removeSaved(site: string, paths: string[]): Promise<void> {
  const { withDatabase } = await import("@pats/api/platform/storage/with-database");
  const { removeLeftovers } = await import("@pats/api/features/erasure/leftovers");
  const removed = await withDatabase(site, (db) => removeLeftovers(db, paths), { asFound: true });
  if (removed === 0) throw new SiteError(`No answer or boundary is saved as ${paths.join(" or ")}.`);
  console.log(`Removed ${removed} of your answers and boundaries.`);
}

async function erase(words: string[], { site, saved }: SiteOptions & { saved?: boolean }): Promise<void> {
  if (saved) return removeSaved(site, words);
  const { withDatabase } = await import("@pats/api/platform/storage/with-database");
  const { eraseVisitor } = await import("@pats/api/features/erasure/erase-visitor");
  const contact = words.join(" ");
  const { conversations, safetyCopies, leftovers } = await withDatabase(site, (db) => eraseVisitor(db, site, contact), {
    asFound: true,
  });
  if (conversations + safetyCopies.length === 0) {
    throw new SiteError(`No visitor left ${contact}, so nothing was erased. The console can search transcripts.`);
  }
  console.log(`Erased ${conversations} conversation${conversations === 1 ? "" : "s"}, with lead and gap questions.`);
  for (const file of safetyCopies) console.log(`Deleted ${file}, which held them too.`);
  for (const { kind, path, text } of leftovers) {
    const remedy = kind === "file" ? `Edit ${path} to remove it.` : `To remove it: pats erase --saved ${path}`;
    console.log(`Your ${kind} stays, and may hold their words: ${JSON.stringify(text)}\n  ${remedy}`);
  }
  console.log("Any lead emails, CSV exports and backups that you made are yours to delete.");
}

export function registerErase(program: Command): void {
  program
    .command("erase")
    .description("erase everything about the visitor who left a contact detail")
    .argument("<contact...>", "an email address, phone number, LinkedIn URL or scheduling link")
    .option("--saved", "remove an answer or boundary that an earlier erase listed, in place of a contact")
    .addOption(siteOption())
    .action(erase);
}
