import type { Owner } from "@pats/core/site";
import type { App } from "../../platform/app.ts";
import type { Database } from "../../platform/storage/database.ts";
import { type Repeating, repeat } from "../../platform/storage/repeat.ts";
import { withLock } from "../../platform/storage/with-lock.ts";
import { digestTurns } from "./digest-turns.ts";
import { groupAsks } from "./group-asks.ts";

// Each is in an index's own order, so that it stays a look-up whatever the planner's statistics say.
const WAITING = `
  SELECT
    (SELECT true FROM pats."Turn" WHERE NOT digested ORDER BY "createdAt" LIMIT 1) AS turns,
    (SELECT true FROM pats."GapAsk" WHERE "gapId" IS NULL ORDER BY "gapId", "createdAt" LIMIT 1) AS asks`;

/** The most that a view waits for. The background pass takes in the rest of a flood. */
const BATCHES_BEFORE_A_VIEW = 10;
const EVERY_MS = 10_000;

/**
 * One step of the digest: the counts, indexes and gaps that the console reads, so that no view scans the turns and a
 * visitor's turn pays for none of them. Returns false when there was nothing left to take in.
 */
export async function digestBatch(db: Database, owner: Owner): Promise<boolean> {
  const [waiting] = await db.query<{ turns: true | null; asks: true | null }>(WAITING);
  if (waiting?.turns) await withLock(db, "digest", digestTurns);
  if (waiting?.asks) await withLock(db, "digest", (query) => groupAsks(query, owner));
  return Boolean(waiting?.turns ?? waiting?.asks);
}

/** Takes in the latest turns, so that a view shows them. */
export async function catchUp(app: App): Promise<void> {
  for (let batch = 0; batch < BATCHES_BEFORE_A_VIEW; batch++) {
    if (!(await digestBatch(app.db, app.site.current.config.owner))) return;
  }
}

/** Keeps the digest close behind the turns, so that a view has little to catch up on. */
export function startDigest(app: App): Repeating {
  return repeat(
    async (stopping) => {
      while (!stopping.aborted && (await digestBatch(app.db, app.site.current.config.owner)));
    },
    EVERY_MS,
    (err) => app.log.warn({ err }, "could not bring the console's digest up to date"),
  );
}
