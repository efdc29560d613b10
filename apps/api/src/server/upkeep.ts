import { deleteExpired } from "../features/erasure/expire.ts";
import { groupAsks } from "../features/gaps/group-asks.ts";
import { indexNewTurns } from "../features/search/search-index.ts";
import type { App } from "../platform/app.ts";
import { DAY_MS } from "../platform/storage/period.ts";
import { type Repeating, repeat } from "../platform/storage/repeat.ts";

const TICK_MS = 2000;
const EXPIRE_WHEN_BUSY_MS = 10 * 60_000;

export interface Upkeep extends Repeating {
  /** Says that a request may have stored something. */
  noteChange(): void;
}

/**
 * Keeps the gaps and the search index close behind the turns, and deletes what has expired. While nothing is being
 * stored this runs only once a day, so that a serverless one can sleep.
 */
export function startUpkeep(app: App): Upkeep {
  let changed = false;
  let expiredAt = Number.NEGATIVE_INFINITY;
  const upkeep = repeat(
    async (stopping) => {
      const sinceExpiry = app.now().getTime() - expiredAt;
      if (!changed && sinceExpiry < DAY_MS) return;
      changed = false;
      if (sinceExpiry >= EXPIRE_WHEN_BUSY_MS) {
        expiredAt = app.now().getTime();
        await deleteExpired(app, stopping);
      }
      await groupAsks(app, stopping);
      await indexNewTurns(app.db, stopping);
    },
    TICK_MS,
    (err) => app.log.warn({ err }, "could not tidy the database"),
  );
  void upkeep.run();
  return {
    ...upkeep,
    noteChange(): void {
      changed = true;
    },
  };
}
