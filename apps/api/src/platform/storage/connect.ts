import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import type { Logger } from "pino";
import { PrismaClient } from "../../generated/client.ts";
import type { Database, Query } from "./database.ts";

/** A way to reach a database. */
export interface Source {
  readonly kind: Database["kind"];
  readonly config: pg.PoolConfig;
  /** Readies a new connection, and says whether it is a session of its own that can keep statements prepared. */
  prepare(client: pg.ClientBase): Promise<boolean>;
  /** The SQL that opens a transaction whose statements may each take this long. */
  begin(timeoutMs: number): string;
  close(): Promise<void>;
}

export interface ConnectOptions {
  readonly log: Pick<Logger, "warn">;
  /** How long a statement may take before its call fails. */
  readonly timeoutMs: number;
  readonly dataDir: string;
}

const TRANSACTION_TIMEOUT_MS = 60_000;
const MOST_PREPARED = 200;

/** One pool, shared by Prisma and raw statements. It replaces dead connections as they are needed. */
export function connect(source: Source, { log, timeoutMs, dataDir }: ConnectOptions): Database {
  let canPrepare = true;
  const pool = new pg.Pool({
    connectionTimeoutMillis: Math.ceil(timeoutMs / 2),
    query_timeout: timeoutMs,
    ...source.config,
    onConnect: async (client) => {
      // A connection that dies while in use fails its statement, and would end the process if no one listened.
      client.on("error", () => {});
      if (!(await source.prepare(client))) canPrepare = false;
    },
  });
  pool.on("error", (error) => log.warn({ reason: error.message }, "a database connection was lost"));
  // After a timeout Prisma hands back connections that it could not roll back. Later writes there would never commit.
  pool.on("release", (_error, client) => {
    if (client.getTransactionStatus() !== "I") void client.end();
  });

  const names = new Map<string, string>();
  const nameOf = (sql: string): string | undefined => {
    if (!canPrepare) return undefined;
    if (!names.has(sql) && names.size < MOST_PREPARED) names.set(sql, `pats${names.size}`);
    return names.get(sql);
  };
  const prisma = new PrismaClient({
    adapter: new PrismaPg(pool),
    transactionOptions: { maxWait: timeoutMs, timeout: timeoutMs },
  });

  return {
    kind: source.kind,
    prisma,
    dataDir,
    async query<Row>(text: string, values: readonly unknown[] = []): Promise<Row[]> {
      const name = values.length > 0 ? nameOf(text) : undefined;
      return (await pool.query({ name, text, values: [...values] })).rows;
    },
    transaction: (run, limitMs = TRANSACTION_TIMEOUT_MS) => inTransaction(pool, source.begin(limitMs), limitMs, run),
    async close(): Promise<void> {
      await prisma.$disconnect();
      await pool.end();
      await source.close();
    },
  };
}

async function inTransaction<Result>(
  pool: pg.Pool,
  begin: string,
  timeoutMs: number,
  run: (query: Query) => Promise<Result>,
): Promise<Result> {
  const client = await pool.connect();
  const query: Query = async (text, values = []) => {
    const statement = { text, values: [...values], query_timeout: timeoutMs };
    return (await client.query(statement)).rows;
  };
  try {
    await client.query(begin);
    const result = await run(query);
    await query("COMMIT");
    client.release();
    return result;
  } catch (error) {
    // A connection that cannot roll back is closed, which does the same.
    await client.query("ROLLBACK").then(
      () => client.release(),
      () => client.release(true),
    );
    throw error;
  }
}
