// The benchmark's baselines: a tRPC mutation that makes one Prisma insert, and one that first asks both vendors.
import { randomUUID } from "node:crypto";
import { assembleSite } from "@pats/core/site";
import { initTRPC } from "@trpc/server";
import { fastifyTRPCPlugin } from "@trpc/server/adapters/fastify";
import fastify from "fastify";
import { z } from "zod";
import { readEnvironment } from "../src/platform/environment.ts";
import { createLog } from "../src/platform/log.ts";
import { createProviders } from "../src/platform/providers/create-providers.ts";
import { readSite } from "../src/platform/site/read-site.ts";
import { openDatabase } from "../src/platform/storage/open-database.ts";

const siteDir = process.argv[2];
const env = await readEnvironment(siteDir);
const db = await openDatabase({ siteDir, url: env.DATABASE_URL, log: createLog("silent") });
const site = assembleSite(await readSite(siteDir));
const providers = await createProviders(env);

const insert = (value: string) => db.prisma.setting.create({ data: { key: randomUUID(), value } });

/** The least that a paid turn could do: no limits, no budget and no checks. */
async function relay(question: string) {
  const controller = new AbortController();
  const brief = { site, question, history: [], conciseness: 50 } as const;
  const draft = await Promise.race(providers.map((each) => each.draft(brief, controller.signal)));
  setImmediate(() => controller.abort());
  return insert(JSON.stringify(draft));
}

const trpc = initTRPC.create();
const asked = trpc.procedure.input(z.object({ question: z.string() }));
const router = trpc.router({
  insert: asked.mutation(({ input }) => insert(input.question)),
  relay: asked.mutation(({ input }) => relay(input.question)),
});
const server = fastify().register(fastifyTRPCPlugin, { prefix: "/trpc", trpcOptions: { router } });
console.log(`${await server.listen({ host: "127.0.0.1", port: 0 })}/`);
