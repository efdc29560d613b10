import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { TurnCost } from "@pats/api/features/turn/turn-cost";
import type { Notice } from "@pats/core/notes";
import type { Site } from "@pats/core/site";
import { SiteError } from "@pats/core/site/error";
import type { Command } from "commander";
import { type SiteOptions, siteOption } from "../site-option.ts";

const figure = (count: number): string => count.toLocaleString("en");
const dollars = (amount: number): string => `$${amount.toFixed(4)}`;

function listed(title: string, parts: readonly Notice[]): string[] {
  return parts.length > 0
    ? ["", title, ...parts.map(({ file, line, reason }) => `  knowledge/${file}:${line}: ${reason}`)]
    : [];
}

function summary({ manifest, withheld }: Site, cost: TurnCost, notices: readonly Notice[]): string[] {
  return [
    `  Passages  ${figure(manifest.passages.length)}`,
    `  Words     ${figure(manifest.words)}`,
    `  Withheld  ${figure(withheld.length)}`,
    `  Tokens    about ${figure(cost.tokens)} a turn, to each model`,
    `  Cost      about ${dollars(cost.coldUsd)} a turn with both models, ${dollars(cost.warmUsd)} once cached, nothing without keys`,
    ...cost.unpriced.map(
      (model) => `            ${model} has no known price, so it counts as a large model. Set its price under models.`,
    ),
    ...listed("Withheld from visitors and models:", withheld),
    ...listed("Public, and worth another look:", notices),
  ];
}

async function build({ site: siteDir, check }: SiteOptions & { readonly check?: boolean }): Promise<void> {
  const [{ estimateTurnCost }, { loadSite }, manifests, { SCHEMA_FILE, schemaText }, { readEnvironment }] =
    await Promise.all([
      import("@pats/api/features/turn/turn-cost"),
      import("@pats/api/platform/site/load-site"),
      import("@pats/api/platform/site/write-manifest"),
      import("@pats/api/platform/site/new-site"),
      import("@pats/api/platform/environment"),
    ]);
  const { isManifestCurrent, MANIFEST_FILE, writeManifest } = manifests;
  const { noticesOf } = await import("@pats/api/platform/site/notices");
  const state = await loadSite(siteDir, await readEnvironment(siteDir), console.error);
  const { site } = state;
  if (check && !(await isManifestCurrent(siteDir, site.manifest))) {
    throw new SiteError(`${MANIFEST_FILE} is missing or stale. Run pats build and commit the result.`);
  }
  if (!check) {
    await writeManifest(siteDir, site.manifest);
    // Editor completion keeps up with upgrades. It is a convenience, so a read-only copy is no fault.
    const schema = join(siteDir, SCHEMA_FILE);
    if (existsSync(schema)) await writeFile(schema, schemaText()).catch(() => undefined);
  }
  const outcome = check ? `${MANIFEST_FILE} is up to date.` : `Built ${MANIFEST_FILE} for ${site.config.owner.name}.`;
  console.log([outcome, "", ...summary(site, estimateTurnCost(site), noticesOf(state, new Date()))].join("\n"));
}

export function registerBuild(program: Command): void {
  program
    .command("build")
    .description("turn the notes into evidence/manifest.json, and list what is withheld")
    .option("--check", "write nothing, and fail if the manifest is stale")
    .addOption(siteOption())
    .action(build);
}
