// The benchmark's baseline: a tRPC mutation that makes one Prisma insert.
import { randomUUID } from "node:crypto";
import { initTRPC } from "@trpc/server";
import { fastifyTRPCPlugin } from "@trpc/server/adapters/fastify";
import fastify from "fastify";
import { z } from "zod";
import { readEnvironment } from "../src/platform/environment.ts";
import { createLog } from "../src/platform/log.ts";
import { openDatabase } from "../src/platform/storage/open-database.ts";

const siteDir = process.argv[2];
const env = await readEnvironment(siteDir);
const db = await openDatabase({ siteDir, url: env.DATABASE_URL, log: createLog("silent") });

const insert = (value: string) => db.prisma.setting.create({ data: { key: randomUUID(), value } });

const trpc = initTRPC.create();
const asked = trpc.procedure.input(z.object({ question: z.string() }));
const router = trpc.router({
  insert: asked.mutation(({ input }) => insert(input.question)),
});
const server = fastify().register(fastifyTRPCPlugin, { prefix: "/trpc", trpcOptions: { router } });
console.log(`${await server.listen({ host: "127.0.0.1", port: 0 })}/`);
