import { afterAll, beforeEach } from "vitest";
import { type Script, startFakeVendors } from "./fake-vendors.ts";
import { openTestServer, type TestServerOptions } from "./fixture.ts";

/** A script for a one-sentence candidate. */
export function says(text: string | null, evidence: string, more: object = {}): Script {
  return { candidate: { coverage: "full", confidence: 0.9, sentences: [{ text, evidence: [evidence] }], ...more } };
}

export function hasNothing(coverage = "none"): Script {
  return { candidate: { coverage, confidence: 0.9, sentences: [] } };
}

/** One server with both fake vendors for a whole test file. Each test starts with no calls and an empty cache. */
export async function serverWithModels({ config, env, ...options }: TestServerOptions = {}) {
  const vendors = await startFakeVendors();
  const server = await openTestServer({
    ...options,
    config: { limits: { requestsPerMinute: 1000, conversationsPerHour: 1000 }, dials: { humor: 0 }, ...config },
    env: { ...vendors.env, ...env },
  });
  beforeEach(() => {
    for (const vendor of [vendors.anthropic, vendors.openai])
      Object.assign(vendor, { calls: [], script: hasNothing() });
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
    lastTurn: () =>
      server.app.db.prisma.turn.findFirstOrThrow({
        orderBy: { id: "desc" },
        include: { attempts: { orderBy: { provider: "asc" } }, gapAsks: true },
      }),
  };
}
