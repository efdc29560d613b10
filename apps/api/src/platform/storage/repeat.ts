export interface Repeating {
  /** Runs the job now, or straight after the run in progress. Resolves when that run has ended, and never rejects. */
  run(): Promise<void>;
  /** Waits for the run in progress. */
  stop(): Promise<void>;
}

/**
 * Runs a background job every so often, never two at once. The job's signal says when to wind up. A job that knows when
 * it is next needed returns the milliseconds until then.
 */
export function repeat(
  job: (signal: AbortSignal) => Promise<number> | Promise<void>,
  everyMs: number,
  onError: (error: unknown) => void,
): Repeating {
  const stopping = new AbortController();
  let last: Promise<void> = Promise.resolve();
  let queued = false;

  const run = (): Promise<void> => {
    if (queued) return last;
    queued = true;
    last = last.then(async () => {
      queued = false;
      if (stopping.signal.aborted) return;
      const waitMs = await job(stopping.signal).catch(onError);
      clearTimeout(timer);
      timer = setTimeout(run, Math.max(1, waitMs ?? everyMs)).unref();
    });
    return last;
  };
  let timer = setTimeout(run, everyMs).unref();

  return {
    run,
    stop(): Promise<void> {
      stopping.abort();
      return last.then(() => clearTimeout(timer));
    },
  };
}
