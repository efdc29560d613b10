/** One line of the report. */
export interface Row {
  what: string;
  figure: string;
  baseline: string;
  target: string;
}

export function percentile(values: readonly number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export const median = (values: readonly number[]) => percentile(values, 0.5);

export const ms = (value: number) =>
  `${value >= 100 ? Math.round(value).toLocaleString("en") : value.toPrecision(2)} ms`;

export const times = (value: number, baseline: number) => `${(value / baseline).toFixed(2)}x`;

export async function time(run: () => unknown) {
  const started = performance.now();
  await run();
  return performance.now() - started;
}

/** Runs `job` `count` times, `width` at once, and returns each result. */
export async function repeat<Result>(count: number, job: (n: number, lane: number) => Promise<Result>, width = 1) {
  const results: Result[] = [];
  let next = 0;
  const lanes = Array.from({ length: width }, async (_, lane) => {
    for (let n = next++; n < count; n = next++) results[n] = await job(n, lane);
  });
  await Promise.all(lanes);
  return results;
}
