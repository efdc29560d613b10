import { SiteError } from "@pats/core/site";
import type { FastifyInstance } from "fastify";
import type { DestinationStream } from "pino";
import { prepareSignIn } from "../features/auth/prepare-sign-in.ts";
import { examinerOf, startExams } from "../features/exam/examiner-of.ts";
import { startMailer } from "../features/leads/mailer.ts";
import { readAddressSecret } from "../features/limits/address-key.ts";
import { startWeeklyEmail } from "../features/weekly/send-weekly.ts";
import type { App } from "../platform/app.ts";
import { type Environment, readEnvironment, type Variables } from "../platform/environment.ts";
import { LiveEnvironment } from "../platform/live-environment.ts";
import { createLog } from "../platform/log.ts";
import { createProviders } from "../platform/providers/create-providers.ts";
import { LiveSite } from "../platform/site/live-site.ts";
import { writeManifest } from "../platform/site/write-manifest.ts";
import { openDatabase } from "../platform/storage/open-database.ts";
import { repeat } from "../platform/storage/repeat.ts";
import { createServer } from "./create-server.ts";
import { startUpkeep } from "./upkeep.ts";
import { WEEKLY_SECTIONS } from "./weekly-sections.ts";

const POLL_MS = 1000;

export interface ServerOptions {
  readonly siteDir: string;
  /** In place of the process's environment. */
  readonly variables?: Variables;
  readonly now?: () => Date;
  readonly logTo?: DestinationStream;
  readonly moveTo?: App["moveTo"];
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
    if (error.code === "EADDRINUSE") {
      const other = `--port ${(PORT % 65_535) + 1}`;
      throw new SiteError(
        `Port ${PORT} is in use, perhaps by another PATS. Stop that, or choose another port:\n  pats serve ${other}\n  npm start -- ${other}`,
      );
    }
    throw new SiteError(`Cannot listen on ${HOST} port ${PORT} (${error.code}). Check HOST and PORT.`);
  }
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { siteDir, variables = process.env, logTo, moveTo, now = () => new Date() } = options;
  const env = await readEnvironment(siteDir, variables);
  const environment = new LiveEnvironment(siteDir, variables, env, await createProviders(env));
  const log = createLog(env.PATS_LOG_LEVEL, logTo);
  const db = await openDatabase({ siteDir, url: env.DATABASE_URL, log });

  const stops: (() => unknown)[] = [() => db.close()];
  const close = async (): Promise<void> => {
    for (const stop of stops.splice(0).reverse()) await stop();
  };
  try {
    const site = await LiveSite.open({ siteDir, db, log, now, publicUrl: env.PATS_PUBLIC_URL });
    site.assertFitToStart();
    if (site.state.ready) {
      // The server answers from memory, so a read-only site still runs.
      await writeManifest(siteDir, site.current.manifest).catch((err) =>
        log.warn({ err }, "could not write the manifest"),
      );
    }
    // Polled, because file events are missed in containers, on network disks and behind links.
    const watching = repeat(
      async () => void (await Promise.all([site.readFiles(), environment.refresh()])),
      POLL_MS,
      (err) => log.debug({ err }, "could not check the site for edits"),
    );
    stops.push(() => watching.stop());

    const parts = {
      siteDir,
      moveTo,
      environment,
      db,
      site,
      log,
      now,
      addressSecret: await readAddressSecret(db),
      get env(): Environment {
        return environment.current;
      },
      get providers(): App["providers"] {
        return environment.providers;
      },
    };
    const app = Object.assign(parts, { mailer: startMailer(parts) });
    const upkeep = startUpkeep(app);
    const weekly = startWeeklyEmail(app, WEEKLY_SECTIONS);
    stops.push(
      () => app.mailer.stop(),
      () => weekly.stop(),
      () => upkeep.stop(),
      () => examinerOf(app).stop(),
    );

    const server = await createServer(app);
    server.addHook("onResponse", async ({ method }, { statusCode }) => {
      if (method === "POST" && statusCode < 400) upkeep.noteChange();
    });
    stops.push(() => server.close());
    const setUpPath = await prepareSignIn(app);
    const url = await listen(server, env);
    startExams(app);
    return { url, app, setUpPath, close };
  } catch (error) {
    await close();
    throw error;
  }
}
