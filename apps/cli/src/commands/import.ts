import type { Command } from "commander";
import { type SiteOptions, siteOption } from "../site-option.ts";

export function registerImport(program: Command): void {
  program
    .command("import")
    .description("turn a CV into notes, in knowledge/cv.md")
    .argument("<file>", "PDF, DOCX, JSON Resume, LinkedIn's data export, Markdown or plain text")
    .option("--yes", "accept the CV as it was read, without asking")
    .addOption(siteOption())
    .action(async (file: string, { site, yes }: SiteOptions & { readonly yes?: boolean }) => {
      const { importCv } = await import("../import-cv/import-cv.ts");
      await importCv(file, site, !yes);
    });
}
