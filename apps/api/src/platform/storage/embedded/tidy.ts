import pg from "pg";
import { repeat } from "../repeat.ts";

const EVERY_MS = 5000;

/** Much as autovacuum picks them. A kill resets these counts, and they build up again. */
const CHANGED_TABLES = `
  SELECT format('%I.%I', schemaname, stat.relname) AS name FROM pg_stat_user_tables stat JOIN pg_class ON oid = relid
  WHERE greatest(n_dead_tup, n_mod_since_analyze) > 200 + reltuples / 10`;

const CHECKPOINT_DUE = `SELECT FROM pg_control_checkpoint() WHERE pg_current_wal_lsn() - redo_lsn > 16 * 1024 * 1024`;

/**
 * Vacuums and checkpoints as needed. PGlite has no background processes to do either, and would grow without end.
 * It has a pool of its own, because a large table could pass the main one's time limit.
 */
export function startTidying(config: pg.PoolConfig, onError: (error: unknown) => void): { stop(): Promise<void> } {
  const pool = new pg.Pool(config).on("error", () => {});
  const tidy = async (): Promise<void> => {
    for (const { name } of (await pool.query(CHANGED_TABLES)).rows) await pool.query(`VACUUM (ANALYZE) ${name}`);
    if ((await pool.query(CHECKPOINT_DUE)).rowCount) await pool.query("CHECKPOINT");
  };
  const tidying = repeat(tidy, EVERY_MS, onError);
  return { stop: () => tidying.stop().then(() => pool.end()) };
}
