import type { Database, Query } from "./database.ts";

type LockName = "credentials" | "digest";

/** Waits for any other process that holds the lock, and holds it until the transaction ends. */
export async function takeLock(query: Query, name: LockName): Promise<void> {
  await query("SELECT pg_advisory_xact_lock(hashtext($1))", [`pats:${name}`]);
}

export function withLock<Result>(
  db: Database,
  name: LockName,
  run: (query: Query) => Promise<Result>,
): Promise<Result> {
  return db.transaction(async (query) => {
    await takeLock(query, name);
    return run(query);
  });
}
