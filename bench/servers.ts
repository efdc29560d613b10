import { rm } from "node:fs/promises";
import { Agent, request } from "node:http";
import { json } from "node:stream/consumers";
import { copyEmbeddedDatabase, POSTGRES_URL, prepareTestDatabase } from "../apps/api/test/database.ts";
import { type SiteOptions, writeTestSite } from "../apps/api/test/test-site.ts";
import { listening, servePats } from "../test/serve-pats.ts";
import { SAMPLE_NOTES } from "./inputs.ts";

export type DatabaseKind = "embedded" | "PostgreSQL";

export const DATABASES: DatabaseKind[] = POSTGRES_URL ? ["embedded", "PostgreSQL"] : ["embedded"];

/** Every limit is still counted; none is reached. */
const ROOMY = { limits: { requestsPerMinute: 1e9, conversationsPerHour: 1e9 }, dailyBudgetUsd: 1e6 };

const agent = new Agent({ keepAlive: true });

/** A JSON POST on a kept-alive connection: a lighter client than `fetch`, as it shares the machine with the server. */
export function postJson(url: string, input: unknown) {
  // biome-ignore lint/suspicious/noExplicitAny: the benchmark reads whichever fields it needs
  return new Promise<any>((resolve, reject) => {
    request(url, { method: "POST", agent, headers: { "content-type": "application/json" } }, (response) => {
      if (response.statusCode === 200) resolve(json(response));
      else reject(new Error(`${url} answered ${response.resume().statusCode}`));
    })
      .on("error", reject)
      .end(JSON.stringify(input));
  });
}

/** A site and an empty database of the given kind. */
export async function benchSite(kind: DatabaseKind, { config, files = SAMPLE_NOTES }: SiteOptions = {}) {
  const siteDir = await writeTestSite({ config: { ...ROOMY, ...config }, files });
  const database = await (kind === "embedded" ? copyEmbeddedDatabase : prepareTestDatabase)(siteDir);
  return {
    siteDir,
    env: { DATABASE_URL: database.url },
    async remove() {
      await database.drop();
      await rm(siteDir, { recursive: true, force: true });
    },
  };
}

/** The built `pats serve`, in its own process. */
export async function benchServer(kind: DatabaseKind, options: SiteOptions & { env?: object } = {}) {
  const site = await benchSite(kind, options);
  const server = await servePats(site.siteDir, { ...site.env, ...options.env });
  const call = async (path: string, input: unknown) =>
    (await postJson(`${server.url}/trpc/${path}`, input)).result.data;
  return {
    ...server,
    /** Starts a conversation, and returns a function that asks in it. */
    async converse() {
      const { conversation } = await call("chat.start", {});
      return (question: string) => call("chat.ask", { conversation, question, requestId: crypto.randomUUID() });
    },
    stop: () => server.stop().then(site.remove),
  };
}

/** The baseline, on the same stack and kind of database. */
export async function bareServer(kind: DatabaseKind, env: object = {}) {
  const site = await benchSite(kind);
  const program = new URL("../apps/api/test/bare-server.ts", import.meta.url).pathname;
  const server = await listening(["--import", "tsx", program, site.siteDir], { ...site.env, ...env });
  return {
    insert: (question: string) => postJson(`${server.url}/trpc/insert`, { question }),
    stop: () => server.stop().then(site.remove),
  };
}
