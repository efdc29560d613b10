import { createHash } from "node:crypto";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { negotiate } from "@fastify/accept-negotiator";
import type { FastifyReply, FastifyRequest } from "fastify";

/** A public file, held in memory in each encoding. */
export interface Asset {
  readonly type: string;
  readonly hash: string;
  readonly bodies: { readonly identity: Buffer; readonly gzip: Buffer; readonly br: Buffer };
}

export function toAsset(type: string, bodies: Asset["bodies"]): Asset {
  const hash = createHash("sha256").update(bodies.identity).digest("hex").slice(0, 12);
  return { type: `${type}; charset=utf-8`, hash, bodies };
}

/** For small texts only: large files are compressed when they are built. */
export function compressAsset(type: string, text: string): Asset {
  const identity = Buffer.from(text);
  return toAsset(type, { identity, gzip: gzipSync(identity, { level: 9 }), br: brotliCompressSync(identity) });
}

/** Any site may load these. The origin list guards the API, where the widget can explain a refusal. */
export function sendAsset(
  request: FastifyRequest,
  reply: FastifyReply,
  asset: Asset,
  cacheControl: string,
): FastifyReply {
  const etag = `W/"${asset.hash}"`;
  reply.headers({
    etag,
    "cache-control": cacheControl,
    vary: "accept-encoding",
    "access-control-allow-origin": "*",
    "cross-origin-resource-policy": "cross-origin",
  });
  if (request.headers["if-none-match"]?.includes(etag)) return reply.code(304).send();
  const encoding = negotiate(request.headers["accept-encoding"] ?? "", ["br", "gzip"] as const);
  if (encoding) reply.header("content-encoding", encoding);
  return reply.type(asset.type).send(asset.bodies[encoding ?? "identity"]);
}
