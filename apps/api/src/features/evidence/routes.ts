import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { followAnchor } from "@pats/core/notes";
import type { Site } from "@pats/core/site";
import { memoize } from "@pats/core/text";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { LRUCache } from "lru-cache";
import type { App } from "../../platform/app.ts";
import { type Asset, sendAsset, toAsset } from "../web/asset.ts";
import { allNotesPage, passagePage, STYLES_PATH } from "./pages.ts";
import { evidenceStyles } from "./styles.ts";

const CACHE_BYTES = 8_000_000;

/** At a middling quality, because the best takes long enough on large notes to hold up a turn. */
function compress(type: string, text: string): Asset {
  const identity = Buffer.from(text);
  const br = brotliCompressSync(identity, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } });
  return toAsset(type, { identity, gzip: gzipSync(identity), br });
}

const pagesOf = memoize(
  (_site: Site) =>
    new LRUCache<string, Asset>({ maxSize: CACHE_BYTES, sizeCalculation: ({ bodies }) => bodies.identity.length }),
);

/** The public pages behind citations. Each is rendered once for each version of the site. */
export function evidenceRoutes(server: FastifyInstance, app: App): void {
  function send(
    request: FastifyRequest,
    reply: FastifyReply,
    key: string,
    render: (site: Site) => Asset,
  ): FastifyReply {
    const site = app.site.current;
    const asset = pagesOf(site).get(key) ?? render(site);
    pagesOf(site).set(key, asset);
    if (!site.config.evidence.indexable) reply.header("x-robots-tag", "noindex, nofollow");
    // Caches must ask each time, so that a passage which the owner takes down is gone at once.
    return sendAsset(request, reply, asset, "public, no-cache");
  }

  server.get(STYLES_PATH, (request, reply) =>
    send(request, reply, "styles", ({ config }) => compress("text/css", evidenceStyles(config))),
  );

  for (const path of ["/evidence", "/evidence/"]) {
    server.get(path, (request, reply) =>
      send(request, reply, "all", (site) => compress("text/html", allNotesPage(site))),
    );
  }

  server.get<{ Params: { anchor: string } }>("/evidence/:anchor", (request, reply) => {
    const destination = followAnchor(app.site.current.manifest, request.params.anchor);
    const key = "passage" in destination ? `${destination.status} ${destination.passage.anchor}` : destination.status;
    if (!("passage" in destination)) reply.code(404);
    return send(request, reply, key, (site) => compress("text/html", passagePage(site, destination)));
  });
}
