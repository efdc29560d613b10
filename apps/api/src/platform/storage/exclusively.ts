import type { Prisma } from "../../generated/client.ts";
import type { Database } from "./database.ts";

export type Transaction = Prisma.TransactionClient;

/** `console` is held by whatever changes the gaps or the search index, or deletes the conversations behind them. */
type LockName = "credentials" | "console" | "outbox";

const TIMEOUT_MS = 60_000;

/**
 * A transaction that waits for any other process that holds the lock. The embedded database has one connection, so
 * `run` must use only the client that it is given, and must not wait for the network.
 */
export function exclusively<Result>(
  db: Database,
  name: LockName,
  run: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  return db.prisma.$transaction(
    async (tx) => {
      // With this setting the server ends a transaction whose process has vanished, which frees the lock.
      await tx.$executeRaw`SELECT set_config('idle_in_transaction_session_timeout', ${String(TIMEOUT_MS)}, true),
        pg_advisory_xact_lock(hashtext(${`pats:${name}`}))`;
      return run(tx);
    },
    { timeout: TIMEOUT_MS },
  );
}
