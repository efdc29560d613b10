import type { IncomingMessage } from "node:http";
import type { contract, ErrorShape, Routes } from "@pats/client/contract";
import { type TRPCBuiltRouter, TRPCError } from "@trpc/server";
import { fastifyRequestHandler } from "@trpc/server/adapters/fastify";
import type { FastifyError, FastifyInstance, FastifyRequest } from "fastify";
import { authRouter } from "../features/auth/router.ts";
import { chatRouter } from "../features/chat/router.ts";
import type { App } from "../platform/app.ts";
import { errorShape, isServerFault } from "../platform/http/error-shape.ts";
import { checkOrigin } from "../platform/http/origins.ts";
import { type Context, router } from "../platform/http/trpc.ts";
import { adminRouter } from "./admin-router.ts";
import { readBody } from "./read-body.ts";

type AppRouter = TRPCBuiltRouter<
  { ctx: Context; meta: object; errorShape: ErrorShape; transformer: false },
  Routes<typeof contract>
>;

export const appRouter: AppRouter = router({ chat: chatRouter, auth: authRouter, admin: adminRouter });

function toTrpcError(error: FastifyError): TRPCError {
  if (error instanceof TRPCError) return error;
  if (error.statusCode === 415) {
    return new TRPCError({ code: "UNSUPPORTED_MEDIA_TYPE", message: "The request must be application/json." });
  }
  const code = (error.statusCode ?? 500) < 500 ? "BAD_REQUEST" : "INTERNAL_SERVER_ERROR";
  return new TRPCError({ code, cause: error });
}

/** `/trpc`. It takes JSON alone: tRPC's own plugin also takes form uploads, and of any size. */
export function trpcRoutes(server: FastifyInstance, app: App): void {
  const report = (error: TRPCError): void => {
    if (isServerFault(error)) app.log.error({ err: error.cause ?? error }, "a call failed");
  };

  server.removeAllContentTypeParsers();
  server.addContentTypeParser("application/json", (request: FastifyRequest, body: IncomingMessage) =>
    readBody(app, request, body),
  );
  server.addHook("onRequest", async (request, response) => {
    response.header("cache-control", "no-store");
    checkOrigin(app, request, response);
  });
  server.setErrorHandler<FastifyError>((thrown, _request, response) => {
    const error = toTrpcError(thrown);
    report(error);
    const shape = errorShape(error);
    return response.code(shape.data.httpStatus).send({ error: shape });
  });

  server.options("/trpc/*", (_request, response) =>
    response
      .code(204)
      .headers({ "access-control-allow-headers": "content-type, trpc-accept", "access-control-max-age": 7200 })
      .send(),
  );
  server.route<{ Params: { "*": string } }>({
    method: ["GET", "POST"],
    url: "/trpc/*",
    async handler(request, response): Promise<void> {
      await fastifyRequestHandler({
        router: appRouter,
        req: request,
        res: response,
        path: request.params["*"],
        // Lets a query that holds a token keep it out of the address.
        allowMethodOverride: true,
        maxBatchSize: app.site.current.config.limits.batchSize,
        createContext: () => ({ app, request, response }),
        onError: ({ error }) => report(error),
      });
    },
  });
}
