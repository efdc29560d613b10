import type { Command } from "commander";
import { type SiteOptions, siteOption } from "../site-option.ts";

async function run({ site: siteDir }: SiteOptions): Promise<void> {
  const [{ examine }, { formatCheck, formatTotals }] = await Promise.all([
    import("@pats/api/features/doctor/examine"),
    import("@pats/api/features/doctor/report"),
  ]);
  const checks = [];
  for await (const check of examine(siteDir)) {
    checks.push(check);
    console.log(formatCheck(check));
  }
  console.log(`\n${formatTotals(checks)}`);
  if (checks.some(({ status }) => status === "fail")) process.exitCode = 1;
}

export function registerDoctor(program: Command): void {
  program
    .command("doctor")
    .description("check the site, its database, models and mail, and list what the notes cannot answer")
    .addOption(siteOption())
    .action(run);
}
