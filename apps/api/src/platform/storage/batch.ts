/** Small, because the embedded database has one connection and visitors wait behind a batch. */
export const BATCH_ROWS: number = 50;

/** Runs `batch`, which says whether there may be more, until there is none. */
export async function inBatches(batch: () => Promise<boolean>, stopping?: AbortSignal): Promise<void> {
  while (!stopping?.aborted && (await batch()));
}
