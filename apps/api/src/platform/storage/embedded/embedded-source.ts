import { existsSync } from "node:fs";
import { join } from "node:path";
import { Duplex } from "node:stream";
import { SiteError } from "@pats/core/site/error";
import pg from "pg";
import type { ConnectOptions, Source } from "../connect.ts";
import { makeDataDir } from "../data-dir.ts";
import { DatabaseInUse } from "../database-in-use.ts";
import { Engine } from "./engine.ts";
import { initialise } from "./initialise.ts";
import { lockFolder } from "./lock-folder.ts";
import { isListening, listenForCommands } from "./socket.ts";
import { startTidying } from "./tidy.ts";

/** Every setting is given, so that none comes from a PG* variable in the shell. */
const SESSION: pg.PoolConfig = {
  user: "postgres",
  database: "postgres",
  port: 5432,
  options: " ",
  ssl: false,
  max: 1,
  idleTimeoutMillis: 0,
};

const EMBEDDED = { kind: "embedded", begin: () => "BEGIN" } as const;

export async function embeddedSource(
  dataDir: string,
  { log, share, asFound }: Pick<ConnectOptions, "log"> & { readonly share: boolean; readonly asFound: boolean },
): Promise<Source> {
  const dir = join(dataDir, "db");
  if (asFound && !existsSync(dir)) {
    throw new SiteError(`There is no database in ${dataDir}. If this site uses PostgreSQL, set DATABASE_URL.`);
  }
  await makeDataDir(dataDir);

  let engine: Engine | undefined;
  let isLockLost = false;
  const release = await lockFolder(dataDir, () => {
    isLockLost = true;
    engine?.abandon();
    // The lock may be the first thing to go from a folder that is still being deleted.
    const reason = existsSync(join(dataDir, "db.lock"))
      ? `Another process took the lock on ${dataDir}. Stop it, then restart PATS.`
      : `${dataDir}, or the lock in it, was deleted or moved. Stop PATS. If db is gone, put it back or run pats restore.`;
    log.warn({ reason }, "the embedded database is closed, and nothing can be saved");
  });
  if (!release) {
    if (share && (await isListening(dataDir))) {
      const config = { ...SESSION, host: dataDir };
      return { ...EMBEDDED, config, prepare: async () => false, close: async () => {} };
    }
    throw new DatabaseInUse(
      `Another PATS process is using the database in ${dataDir}. Stop it (usually pats serve), then try again.\n` +
        "If none is running, delete db.lock there.",
    );
  }

  let isRestart = false;
  let closing = false;
  // After a crash, the next connection starts a new thread, which replays the write-ahead log.
  const currentEngine = (): Engine => {
    if (engine) return engine;
    engine = new Engine(dir, { isRestart });
    isRestart = true;
    engine.ready.catch(() => {});
    void engine.ended.then((reason) => {
      engine = undefined;
      if (!closing && !isLockLost) log.warn({ reason }, "the embedded database stopped");
    });
    return engine;
  };

  const connect = (): Duplex => (isLockLost ? hangingUp() : currentEngine().connect());
  const config = { ...SESSION, stream: () => asSocket(connect()) };

  try {
    await initialise(dir);
    await currentEngine().ready;
    await greet(config);
  } catch (error) {
    if (!isLockLost) await release();
    throw error;
  }
  const listener = await listenForCommands(dataDir, connect);
  const tidying = startTidying(config, (err) => {
    if (!isLockLost) log.warn({ err }, "could not vacuum the embedded database");
  });

  return {
    ...EMBEDDED,
    config,
    async prepare(client): Promise<boolean> {
      // The session outlives its connections, and `pg` expects a new one to be clean.
      await client.query("DEALLOCATE ALL");
      return true;
    },
    async close(): Promise<void> {
      closing = true;
      listener.close();
      await tidying.stop();
      await engine?.close();
      if (!isLockLost) await release();
    },
  };
}

/** The first connection can take seconds on a busy machine, so it is made outside the pool and its time limits. */
async function greet(config: pg.ClientConfig): Promise<void> {
  const client = new pg.Client(config).on("error", () => {});
  await client.connect();
  await client.end();
}

/** A connection that closes as soon as it is used. */
function hangingUp(): Duplex {
  const stream: Duplex = new Duplex({ read: () => {}, write: () => stream.destroy() });
  return stream;
}

/** Adds the socket methods that `pg` calls. */
function asSocket(stream: Duplex): Duplex {
  const ignore = (): void => {};
  const connect = (): void => process.nextTick(() => stream.emit("connect"));
  return Object.assign(stream, { connect, setNoDelay: ignore, ref: ignore, unref: ignore });
}
