import { assembleSite, SiteError } from "@pats/core/site";
import type { FastifyInstance } from "fastify";
import type { DestinationStream } from "pino";
import { prepareSignIn } from "../features/auth/prepare-sign-in.ts";
import { startMailer } from "../features/leads/mailer.ts";
import { readAddressSecret } from "../features/limits/address-key.ts";
import type { App } from "../platform/app.ts";
import { type Environment, readEnvironment, type Variables } from "../platform/environment.ts";
import { createLog } from "../platform/log.ts";
import { createProviders } from "../platform/providers/create-providers.ts";
import { LiveSite } from "../platform/site/live-site.ts";
import { readSite } from "../platform/site/read-site.ts";
import { writeManifest } from "../platform/site/write-manifest.ts";
import { openDatabase } from "../platform/storage/open-database.ts";
import { createServer } from "./create-server.ts";
import { startUpkeep } from "./upkeep.ts";

export interface ServerOptions {
  readonly siteDir: string;
  /** In place of the process's environment. */
  readonly variables?: Variables;
  readonly now?: () => Date;
  readonly logTo?: DestinationStream;
}

export interface RunningServer {
  readonly url: string;
  readonly app: App;
  /** The path of the console's one-time set-up link, while it has no password. */
  readonly setUpPath: string | undefined;
  /** Finishes the turns in flight, then lets go of everything. */
  close(): Promise<void>;
}

async function listen(server: FastifyInstance, { HOST, PORT }: Environment): Promise<string> {
  try {
    return await server.listen({ host: HOST, port: PORT });
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error && "code" in error)) throw error;
    if (error.code === "EADDRINUSE") throw new SiteError(`Port ${PORT} is in use. Set PORT to another.`);
    throw new SiteError(`Cannot listen on ${HOST} port ${PORT} (${error.code}). Check HOST and PORT.`);
  }
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { siteDir, variables, logTo, now = () => new Date() } = options;
  const env = await readEnvironment(siteDir, variables);
  const source = await readSite(siteDir);
  const fromFiles = assembleSite(source);
  const log = createLog(env.PATS_LOG_LEVEL, logTo);
  // The server answers from memory, so a read-only site still runs.
  await writeManifest(siteDir, fromFiles.manifest).catch((err) => log.warn({ err }, "could not write the manifest"));
  const [db, providers] = await Promise.all([
    openDatabase({ siteDir, url: env.DATABASE_URL, log }),
    createProviders(env),
  ]);

  const stops: (() => unknown)[] = [() => db.close()];
  const close = async (): Promise<void> => {
    for (const stop of stops.splice(0).reverse()) await stop();
  };
  try {
    const site = new LiveSite({ siteDir, db, log, source, site: fromFiles });
    await site.refresh();
    site.watch();
    stops.push(() => site.stop());

    const parts = { siteDir, env, db, site, log, providers, now, addressSecret: await readAddressSecret(db) };
    const app = { ...parts, mailer: startMailer(parts) };
    const upkeep = startUpkeep(app);
    stops.push(
      () => app.mailer.stop(),
      () => upkeep.stop(),
    );

    const server = await createServer(app);
    server.addHook("onResponse", async ({ method }, { statusCode }) => {
      if (method === "POST" && statusCode < 400) upkeep.noteChange();
    });
    stops.push(() => server.close());
    const setUpPath = await prepareSignIn(app);
    return { url: await listen(server, env), app, setUpPath, close };
  } catch (error) {
    await close();
    throw error;
  }
}
