import { type Install, MINIMUM_PASSWORD_LENGTH } from "@pats/client/contract";
import type { FastifyRequest } from "fastify";
import type { App } from "../../app.ts";
import { readSightings } from "../../http/sightings.ts";

const FORWARDED_HEADERS = ["x-forwarded-for", "forwarded", "x-real-ip"];

function warningsFor(app: App, request: FastifyRequest, forwardedIgnored: boolean): string[] {
  const { origins, publicUrl } = app.site.current.config;
  const password = app.env.PATS_ADMIN_PASSWORD;
  return [
    forwardedIgnored &&
      `Requests come through a proxy at ${request.ip}, so all visitors share one rate limit. Have it send ` +
        `X-Forwarded-For, add it to "trustedProxies" in pats.config.json, and restart.`,
    origins.length === 0 && 'No site may embed the widget yet. Add yours to "origins" in pats.config.json.',
    !publicUrl && 'Set "publicUrl" in pats.config.json, so that links in emails and citations reach this server.',
    password !== undefined &&
      password.length < MINIMUM_PASSWORD_LENGTH &&
      `PATS_ADMIN_PASSWORD is easy to guess. Use at least ${MINIMUM_PASSWORD_LENGTH} characters.`,
  ].filter((warning) => warning !== false);
}

export async function readInstall(app: App, request: FastifyRequest): Promise<Install> {
  const { origins, publicUrl } = app.site.current.config;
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
      .filter(({ allowed, origin }) => !allowed && origin !== serverUrl)
      .map(({ origin, lastSeenAt }) => ({ origin, lastSeenAt: lastSeenAt.toISOString() })),
    address: request.ip,
    forwardedIgnored,
    warnings: warningsFor(app, request, forwardedIgnored),
  };
}
