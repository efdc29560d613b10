import { rm } from "node:fs/promises";
import { type Ask, createPatsClient } from "@pats/client";
import { onTestFinished } from "vitest";
import type { Variables } from "../src/platform/environment.ts";
import { startServer } from "../src/server/start-server.ts";
import { prepareTestDatabase } from "./database.ts";
import { type SiteOptions, writeTestSite } from "./test-site.ts";

export interface TestServerOptions extends SiteOptions {
  /** The whole environment: nothing is inherited. */
  env?: Variables;
  now?: () => Date;
}

/** The real server on a site and a database of its own. The caller disposes of it; tests use `startTestServer`. */
export async function openTestServer({ env, now, ...site }: TestServerOptions = {}) {
  const siteDir = await writeTestSite(site);
  const database = await prepareTestDatabase(siteDir);
  const variables = { PORT: "0", DATABASE_URL: database.url, ...env };
  const logs: string[] = [];
  const server = await startServer({ siteDir, variables, now, logTo: { write: (line) => void logs.push(line) } });
  const client = createPatsClient({ url: server.url });

  /** Starts a conversation, and returns a function that asks in it. */
  async function converse() {
    const { conversation } = await client.chat.start.mutate({});
    return (question: string, more: Partial<Ask> = {}) => client.chat.ask.mutate({ conversation, question, ...more });
  }

  return {
    ...server,
    client,
    siteDir,
    variables,
    logs,
    converse,
    /** One question in a new conversation. */
    ask: async (question: string, more?: Partial<Ask>) => (await converse())(question, more),
    /** The id of the passage that holds `text`. */
    idOf(text: string) {
      const passage = server.app.site.current.manifest.passages.find((each) => each.text.includes(text));
      if (!passage) throw new Error(`No passage holds "${text}".`);
      return passage.id;
    },
    async dispose() {
      await server.close();
      await database.drop();
      await rm(siteDir, { recursive: true, force: true });
    },
  };
}

export type TestServer = Awaited<ReturnType<typeof openTestServer>>;

/** As `openTestServer`, disposed of when the running test ends. */
export async function startTestServer(options?: TestServerOptions) {
  const server = await openTestServer(options);
  onTestFinished(server.dispose);
  return server;
}
