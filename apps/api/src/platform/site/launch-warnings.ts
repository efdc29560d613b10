import { MINIMUM_PASSWORD_LENGTH } from "@pats/client/contract";
import type { SiteConfig } from "@pats/core/site";
import type { Environment } from "../environment.ts";

/** The domains that are reserved for examples, as the sample site's are. */
const EXAMPLE_DOMAIN = /[@.]example(?:\.(?:com|net|org))?$/i;

/** Set-up that works on the owner's own machine and goes wrong in public. */
export function launchWarnings({ owner, origins, publicUrl }: SiteConfig, env: Environment): string[] {
  const password = env.PATS_ADMIN_PASSWORD;
  return [
    EXAMPLE_DOMAIN.test(owner.email) && `"owner.email" is a fictional address: mail to ${owner.email} reaches nobody.`,
    origins.length === 0 &&
      'No site may embed the widget yet. Add yours to pats.config.json, as in "origins": ["https://www.example.com"].',
    !publicUrl && 'Set "publicUrl" in pats.config.json, so that links in emails and citations reach this server.',
    publicUrl?.startsWith("http:") && '"publicUrl" is not https: a secure site cannot load the widget from it.',
    password !== undefined &&
      password.length < MINIMUM_PASSWORD_LENGTH &&
      `PATS_ADMIN_PASSWORD is easy to guess. Use at least ${MINIMUM_PASSWORD_LENGTH} characters.`,
  ].filter((warning) => typeof warning === "string");
}
