import type { Install } from "@pats/client/contract";
import type { FastifyRequest } from "fastify";
import type { App } from "../../platform/app.ts";
import { readSightings } from "../../platform/http/sightings.ts";
import { launchWarnings } from "../../platform/site/launch-warnings.ts";

const FORWARDED_HEADERS = ["x-forwarded-for", "forwarded", "x-real-ip"];

const proxyWarning = (address: string): string =>
  `Requests come through a proxy at ${address}, so all visitors share one rate limit. Have it send ` +
  `X-Forwarded-For, and add it to the trusted proxies in Settings.`;

export async function readInstall(app: App, request: FastifyRequest): Promise<Install> {
  const { config } = app.site.current;
  const { publicUrl } = config;
  const origins = [...new Set(config.origins)];
  const scheme = request.protocol === "https" ? "https" : "http";
  const serverUrl = publicUrl ?? new URL(`${scheme}://${request.host}`).origin;
  const sightings = await readSightings(app);
  const forwardedIgnored = FORWARDED_HEADERS.some((name) => name in request.headers) && (request.ips ?? []).length < 2;
  return {
    snippet: `<script src="${serverUrl}/widget.js" async></script>`,
    serverUrl,
    origins: origins.map((origin) => ({
      origin,
      lastSeenAt: sightings.find((sighting) => sighting.origin === origin)?.lastSeenAt.toISOString() ?? null,
    })),
    refused: sightings
      .filter(({ allowed, origin }) => !allowed && origin !== serverUrl && !origins.includes(origin))
      .map(({ origin, lastSeenAt }) => ({ origin, lastSeenAt: lastSeenAt.toISOString() })),
    address: request.ip,
    forwardedIgnored,
    warnings: [...(forwardedIgnored ? [proxyWarning(request.ip)] : []), ...launchWarnings(config, app.env)],
  };
}
