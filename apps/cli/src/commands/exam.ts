import { SiteError } from "@pats/core/site/error";
import type { Command } from "commander";
import { type SiteOptions, siteOption } from "../site-option.ts";

async function list(): Promise<void> {
  const { draftText, EXAM_CASES } = await import("@pats/core/review");
  for (const { wording, supported } of EXAM_CASES)
    console.log(JSON.stringify({ draft: draftText(wording), supported }));
}

async function examine(siteDir: string, again: boolean): Promise<void> {
  const { openPanel } = await import("../open-panel.ts");
  const { site, providers, examiner } = await openPanel(siteDir);
  if (providers.length === 0) throw new SiteError("No key is set, so there is no model to examine.");
  const states = providers.map(async (provider) => {
    const { state, detail } = await examiner.examine(provider, site.config, { again });
    console.log(`${provider.model(site.config)}: ${detail}`);
    return state;
  });
  if (!(await Promise.all(states)).includes("passed")) process.exitCode = 1;
}

export function registerExam(program: Command): void {
  program
    .command("exam")
    .description("examine the site's models as reviewers; exits 0 if one may review")
    .option("--list", "print the exam's drafts, one JSON line each, and call nobody")
    .option("--again", "sit it again, as when a local server has another model under the same name")
    .addOption(siteOption())
    .action((options: SiteOptions & { list?: true; again?: true }) =>
      options.list ? list() : examine(options.site, options.again === true),
    );
}
