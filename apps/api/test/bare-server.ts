// The benchmark's baseline: one tRPC mutation that makes one Prisma insert.
import { randomUUID } from "node:crypto";
import { initTRPC } from "@trpc/server";
import { fastifyTRPCPlugin } from "@trpc/server/adapters/fastify";
import fastify from "fastify";
import { z } from "zod";
import { createLog } from "../src/log.ts";
import { openDatabase } from "../src/storage/open-database.ts";

const db = await openDatabase({ siteDir: process.argv[2], url: process.env.DATABASE_URL, log: createLog("silent") });
const trpc = initTRPC.create();
const router = trpc.router({
  insert: trpc.procedure
    .input(z.object({ question: z.string() }))
    .mutation(({ input }) => db.prisma.setting.create({ data: { key: randomUUID(), value: input.question } })),
});
const server = fastify().register(fastifyTRPCPlugin, { prefix: "/trpc", trpcOptions: { router } });
console.log(`${await server.listen({ host: "127.0.0.1", port: 0 })}/`);
