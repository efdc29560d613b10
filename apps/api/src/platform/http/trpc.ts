import { initTRPC } from "@trpc/server";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { App } from "../app.ts";
import { errorShape } from "./error-shape.ts";

export interface Context {
  readonly app: App;
  readonly request: FastifyRequest;
  readonly response: FastifyReply;
}

const trpc = initTRPC.context<Context>().create({ isDev: false, errorFormatter: ({ error }) => errorShape(error) });

export const router: typeof trpc.router = trpc.router;
export const procedure: typeof trpc.procedure = trpc.procedure;
