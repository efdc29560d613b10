import cookie from "@fastify/cookie";
import helmet from "@fastify/helmet";
import fastify, { type FastifyInstance } from "fastify";
import { briefRoutes } from "../features/briefs/routes.ts";
import { evidenceRoutes } from "../features/evidence/routes.ts";
import { proxyTrust } from "../features/limits/proxies.ts";
import { sendNotFound, webRoutes } from "../features/web/routes.ts";
import type { App } from "../platform/app.ts";
import { noteSighting } from "../platform/http/sightings.ts";
import { consoleRoutes } from "./console-routes.ts";
import { healthRoute } from "./health-route.ts";
import { turnAwayUntilReady } from "./not-ready.ts";
import { trpcRoutes } from "./trpc-routes.ts";

/** How long a caller may take to send its request. */
const REQUEST_TIMEOUT_MS = 30_000;

const POLICY = {
  "default-src": ["'self'"],
  "img-src": ["'self'", "data:"],
  "base-uri": ["'none'"],
  "object-src": ["'none'"],
  "form-action": ["'self'"],
  "frame-ancestors": ["'none'"],
};

export async function createServer(app: App): Promise<FastifyInstance> {
  const { limits } = app.site.current.config;
  // Fastify's own log is off, because it would hold addresses and URLs.
  const server = fastify({
    bodyLimit: limits.bodyBytes,
    trustProxy: proxyTrust(() => app.site.current.config),
    requestTimeout: REQUEST_TIMEOUT_MS,
    // An address that cannot be decoded, such as one cut off in the middle of "%20".
    frameworkErrors: (_error, _request, response) => sendNotFound(app, response),
  });
  // Some hosts put several proxies in front of PATS, and name the visitor in a header of their own.
  server.addHook("onRequest", async ({ raw: { headers } }) => {
    const address = headers[app.env.PATS_ADDRESS_HEADER ?? ""];
    if (address) headers["x-forwarded-for"] = address;
  });
  await server.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: POLICY },
    frameguard: { action: "deny" },
    // The owner's other hosts are not this server's to force onto HTTPS.
    hsts: { includeSubDomains: false },
  });
  await server.register(cookie);

  // A connection that is busy at closing time would otherwise be kept alive after its reply, and hold up the exit.
  server.addHook("preClose", async () => {
    server.server.keepAliveTimeout = 1;
  });
  server.addHook("onRequest", async ({ url, headers }) => {
    const embedded = url.startsWith("/widget.js") && headers["sec-fetch-site"] !== "same-origin";
    if (embedded && headers.referer) noteSighting(app, headers.referer);
  });
  server.addHook("onRequest", async (request, response) => {
    if (request.routeOptions.url !== "/healthz") await app.site.catchUp();
    return turnAwayUntilReady(app, request, response);
  });
  server.setErrorHandler<Error & { statusCode?: number }>((error, _request, response) => {
    const status = error.statusCode ?? 500;
    if (status >= 500) app.log.error({ err: error }, "a request failed");
    return response.code(status).send(status >= 500 ? "Something went wrong. Please try again." : error.message);
  });

  healthRoute(server, app);
  for (const routes of [trpcRoutes, webRoutes, evidenceRoutes, briefRoutes, consoleRoutes]) {
    await server.register(async (scope) => routes(scope, app));
  }
  return server;
}
