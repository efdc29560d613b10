import { afterAll, beforeEach } from "vitest";
import { examinerOf } from "../src/features/exam/examiner-of.ts";
import { freshVendor, type Script, startFakeVendors } from "./fake-vendors.ts";
import { openTestServer, type TestServer, type TestServerOptions } from "./fixture.ts";

/** A script for a one-sentence candidate. */
export function says(text: string | null, evidence: string, more: object = {}): Script {
  return { candidate: { coverage: "full", confidence: 0.9, sentences: [{ text, evidence: [evidence] }], ...more } };
}

export function hasNothing(coverage = "none"): Script {
  return { candidate: { coverage, confidence: 0.9, sentences: [] } };
}

/** Waits for the exams that a server starts by itself. */
export function examsDone({ app }: Pick<TestServer, "app">) {
  return Promise.all(app.providers.map((provider) => examinerOf(app).examine(provider, app.site.current.config)));
}

/** One server with both fake vendors for a whole test file. Each test starts with no calls and an empty cache. */
export async function serverWithModels({ config, env, ...options }: TestServerOptions = {}) {
  const vendors = await startFakeVendors();
  const server = await openTestServer({
    ...options,
    config: { limits: { requestsPerMinute: 1000, conversationsPerHour: 1000 }, dials: { humor: 0 }, ...config },
    env: { ...vendors.env, ...env },
  });
  await examsDone(server);
  beforeEach(() => {
    for (const provider of server.app.providers) provider.lastCall = undefined;
    for (const vendor of [vendors.anthropic, vendors.openai]) Object.assign(vendor, freshVendor());
    server.app.site.current = { ...server.app.site.current };
    server.app.env.PATS_DEADLINE_MS = 30_000;
  });
  afterAll(async () => {
    await server.dispose();
    vendors.close();
  });
  return {
    ...server,
    ...vendors,
    both(script: Script) {
      vendors.anthropic.script = script;
      vendors.openai.script = script;
    },
    /** One question in a new conversation, answered in blocks. */
    async reply(question: string, more: object = {}) {
      const { conversation } = await server.client.chat.start.mutate({});
      return server.client.chat.reply.mutate({ conversation, question, ...more });
    },
    lastTurn: () =>
      server.app.db.prisma.turn.findFirstOrThrow({
        orderBy: { id: "desc" },
        include: { attempts: { orderBy: { provider: "asc" } }, gapAsks: true },
      }),
  };
}
