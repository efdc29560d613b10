import type { SiteConfig } from "@pats/core/site";
import type { Environment } from "../../platform/environment.ts";
import { launchWarnings } from "../../platform/site/launch-warnings.ts";
import type { Check } from "./check.ts";

export function checkLaunch(config: SiteConfig, env: Environment): Check {
  const name = "Going live";
  const details = launchWarnings(config, env);
  if (details.length > 0) return { name, status: "warn", summary: "Change these first:", details };
  return { name, status: "ok", summary: `${config.publicUrl}, embedded on ${config.origins.join(", ")}.` };
}
