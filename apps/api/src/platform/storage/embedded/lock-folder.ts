import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { lock } from "proper-lockfile";
import { isListening } from "./socket.ts";

const STALE_MS = 5000;
const RETRY_MS = 100;

export type Release = () => Promise<void>;

/**
 * Two processes on one folder corrupt it. Gives undefined when a live process holds the lock, and waits out the lock
 * of one that was killed.
 */
export async function lockFolder(dataDir: string, onLost: () => void): Promise<Release | undefined> {
  const take = (name: string): Promise<Release> =>
    lock(join(dataDir, name), { realpath: false, stale: STALE_MS, update: 1000, onCompromised: onLost });

  for (let waited = 0; waited <= STALE_MS + 2000; waited += RETRY_MS) {
    // Asked first, because a suspended or very busy holder lets its lock go stale.
    if (await isListening(dataDir)) return undefined;
    try {
      // One at a time: of two processes that find the lock stale together, each could remove the other's new one.
      const leaveQueue = await take("queue");
      return await take("db").finally(leaveQueue);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
    }
    await delay(RETRY_MS);
  }
  return undefined;
}
