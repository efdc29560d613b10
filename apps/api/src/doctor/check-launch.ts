import { MINIMUM_PASSWORD_LENGTH } from "@pats/client/contract";
import type { SiteConfig } from "@pats/core/site";
import type { Environment } from "../environment.ts";
import type { Check } from "./check.ts";

/** The domains that are reserved for examples, as the sample site's are. */
const EXAMPLE_DOMAIN = /[@.]example(?:\.(?:com|net|org))?$/i;

/** Set-up that works on the owner's own machine and goes wrong in public. */
export function checkLaunch({ owner, origins, publicUrl }: SiteConfig, env: Environment): Check {
  const details = [
    EXAMPLE_DOMAIN.test(owner.email) && `"owner.email" is a fictional address: mail to ${owner.email} reaches nobody.`,
    origins.length === 0 &&
      'No "origins" in pats.config.json: the widget will not load on your own site. Add it, as in "origins": ["https://www.example.com"].',
    !publicUrl && 'No "publicUrl" in pats.config.json: lead emails cannot link to the console.',
    publicUrl?.startsWith("http:") && '"publicUrl" is not https: a secure site cannot load the widget from it.',
    (env.PATS_ADMIN_PASSWORD?.length ?? MINIMUM_PASSWORD_LENGTH) < MINIMUM_PASSWORD_LENGTH &&
      `PATS_ADMIN_PASSWORD is easy to guess: use at least ${MINIMUM_PASSWORD_LENGTH} characters.`,
  ].filter((detail) => typeof detail === "string");
  const name = "Going live";
  if (details.length === 0) return { name, status: "ok", summary: `${publicUrl}, embedded on ${origins.join(", ")}.` };
  return { name, status: "warn", summary: "Change these first:", details };
}
