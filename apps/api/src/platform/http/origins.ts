import type { SiteConfig } from "@pats/core/site";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { App } from "../app.ts";
import { Refusal } from "./refusal.ts";
import { noteSighting } from "./sightings.ts";

const VISITOR_CALLS = /^\/trpc\/chat\.\w+(,chat\.\w+)*(\?|$)/;

/** True for this server's own pages, and for a program, which sends no Origin. */
export function isOwnOrigin(request: FastifyRequest, { publicUrl }: SiteConfig): boolean {
  const { origin, "sec-fetch-site": site } = request.headers;
  if (origin === undefined || origin === publicUrl) return true;
  return site ? site === "same-origin" : URL.parse(origin)?.host === request.host;
}

/** Lets the listed sites make visitors' calls, and no other site any call. */
export function checkOrigin(app: App, request: FastifyRequest, response: FastifyReply): void {
  const { config } = app.site.current;
  const { origin = "" } = request.headers;
  response.header("vary", "Origin");
  if (isOwnOrigin(request, config)) return;

  const visitorCall = VISITOR_CALLS.test(request.url);
  if (visitorCall) noteSighting(app, origin);
  if (visitorCall && config.origins.includes(origin)) {
    response.header("access-control-allow-origin", origin);
    return;
  }
  // A page may read this one refusal, so that the widget can tell its owner what to add.
  if (visitorCall && request.method === "GET") response.header("access-control-allow-origin", "*");
  throw new Refusal(
    "origin-not-allowed",
    "This site is not among the chat's origins. Its owner can allow it on the console's Install page.",
  );
}
