import type { Readable } from "node:stream";
import { MAX_CV_BYTES } from "@pats/import/cv";
import { TRPCError } from "@trpc/server";
import type { FastifyRequest } from "fastify";
import readRawBody from "raw-body";
import { isSignedIn } from "../features/auth/session.ts";
import type { App } from "../platform/app.ts";

/** Room for a CV, as base64. */
const OWNER_BYTES = Math.ceil(MAX_CV_BYTES * 1.4);

/** A call's body, up to the limit that the config now gives. The signed-in owner may send notes and a CV. */
export async function readBody(app: App, request: FastifyRequest, body: Readable): Promise<string> {
  const { bodyBytes } = app.site.current.config.limits;
  const length = request.headers["content-length"];
  const isLarge = Number(length) > bodyBytes && request.url.startsWith("/trpc/admin.");
  const limit = isLarge && (await isSignedIn({ app, request })) ? Math.max(bodyBytes, OWNER_BYTES) : bodyBytes;
  return readRawBody(body, { limit, length, encoding: true }).catch((error: { status?: number }) => {
    if (error.status !== 413) throw error;
    throw new TRPCError({ code: "PAYLOAD_TOO_LARGE", message: `The request is over the limit of ${limit} bytes.` });
  });
}
