import { SiteError } from "@pats/core/site/error";
import type { Command } from "commander";
import { type SiteOptions, siteOption } from "../site-option.ts";

const listed = (headings: readonly string[]): string =>
  headings.map((heading) => `  ${heading.replace(/\p{Cc}+/gu, " ")}`).join("\n");

async function pull({ site }: SiteOptions): Promise<void> {
  const { withDatabase } = await import("@pats/api/platform/storage/with-database");
  const { pullAnswers } = await import("@pats/api/features/notes/pull-answers");
  const { file, moved, left } = await withDatabase(site, (db) => pullAnswers(db, site));
  if (moved.length + left.length === 0) console.log("The console holds no answers to move.");
  if (moved.length > 0) {
    console.log(`Moved into ${file}:\n${listed(moved)}`);
    console.log("That file is now their only copy. Keep it with your notes, and deploy it wherever else PATS runs.");
  }
  if (left.length > 0) {
    throw new SiteError(
      `These stay in the console, because they would read differently at the end of ${file}:\n${listed(left)}\n` +
        "Close any comment or code block there, lift any private mark on the whole file, and run this again.",
    );
  }
}

export function registerNotes(program: Command): void {
  program
    .command("notes")
    .description("work with the answers written in the console")
    .command("pull")
    .description("move the console's answers into knowledge/faq.md")
    .addOption(siteOption())
    .action(pull);
}
