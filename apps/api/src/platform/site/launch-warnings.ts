import { MINIMUM_PASSWORD_LENGTH } from "@pats/client/contract";
import { type SiteConfig, wildcardFault } from "@pats/core/site";
import type { Environment } from "../environment.ts";

/** The domains that are reserved for examples, as the sample site's are. */
const EXAMPLE_DOMAIN = /[@.]example(?:\.(?:com|net|org))?$/i;

/** Set-up that works on the owner's own machine and goes wrong in public. */
export function launchWarnings({ owner, origins, publicUrl }: SiteConfig, env: Environment): string[] {
  const password = env.PATS_ADMIN_PASSWORD;
  return [
    EXAMPLE_DOMAIN.test(owner.email) && `Mail to ${owner.email} reaches nobody. Give your own address in Settings.`,
    origins.length === 0 && "No site may embed the widget yet. Allow yours on the console's Install page.",
    ...origins.map(wildcardFault),
    !publicUrl &&
      "PATS has no public address yet. On your own computer, only you can reach it. Once it is on a server, give its address in Settings.",
    publicUrl?.startsWith("http:") &&
      "This server's public address is not https, so a secure site cannot load the widget.",
    password !== undefined &&
      password.length < MINIMUM_PASSWORD_LENGTH &&
      `PATS_ADMIN_PASSWORD is easy to guess. Use at least ${MINIMUM_PASSWORD_LENGTH} characters.`,
  ].filter((warning) => typeof warning === "string");
}
