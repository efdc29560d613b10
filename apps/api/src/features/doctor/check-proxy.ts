import type { SiteConfig } from "@pats/core/site";
import type { Environment } from "../../platform/environment.ts";
import type { Check } from "./check.ts";

export function checkProxy({ trustedProxies }: SiteConfig, { PATS_PUBLIC_URL }: Environment): Check {
  const name = "Proxy";
  if (trustedProxies.length > 0) {
    return { name, status: "ok", summary: `Visitors' addresses are taken from ${trustedProxies.join(", ")}.` };
  }
  if (PATS_PUBLIC_URL?.startsWith("https:")) {
    return { name, status: "ok", summary: "Visitors' addresses are taken from the host's proxy." };
  }
  return {
    name,
    status: "warn",
    summary: 'No proxy is listed in "trustedProxies".',
    details: [
      "Until one is, PATS believes a proxy on this machine, or on a private network if publicUrl is https.",
      "It must set X-Forwarded-For. If it does not, or is anywhere else, visitors share their limits.",
      "The console's Install page shows the address that PATS sees for you.",
    ],
  };
}
