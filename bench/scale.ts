import { execFileSync } from "node:child_process";
import { buildManifest } from "../packages/core/src/index.ts";
import { PATS, servePats } from "../test/serve-pats.ts";
import { timeAdjudication } from "./adjudicator.ts";
import { notesOf, QUESTIONS } from "./inputs.ts";
import { median, ms, type Row, repeat, time, times } from "./measure.ts";
import { benchServer, benchSite } from "./servers.ts";

/** The median of three starts on a database that already exists. */
export async function timeStart(siteDir: string) {
  const starts = await repeat(4, async () => {
    const started = performance.now();
    const server = await servePats(siteDir);
    const elapsed = performance.now() - started;
    await server.stop();
    return elapsed;
  });
  return median(starts.slice(1));
}

async function measure(words: number) {
  const files = notesOf(words);
  const site = await benchSite("embedded", { files });
  const build = median(
    await repeat(5, () => time(() => execFileSync(process.execPath, [PATS, "build", "--site", site.siteDir]))),
  );
  const start = await timeStart(site.siteDir);
  await site.remove();

  const server = await benchServer("embedded", { files });
  const turns = await repeat(1000, async (n) => {
    const ask = await server.converse();
    // The trailing dots make each question new to the cache.
    return time(() => ask(QUESTIONS[n % QUESTIONS.length] + ".".repeat(n / QUESTIONS.length)));
  });
  await server.stop();

  const { passages } = buildManifest(Object.entries(files).map(([name, text]) => ({ name, text }))).manifest;
  return [build, start, median(timeAdjudication("nurse", [...passages])), median(turns.slice(200))];
}

export async function benchScale(): Promise<Row[]> {
  const [small, large] = [await measure(4000), await measure(39_900)];
  const figures = [
    ["pats build", "10x"],
    ["server start", ""],
    ["adjudication", "2x"],
    ["a no-key turn over HTTP", "2x"],
  ];
  return figures.map(([what, target], n) => ({
    what: `Notes of 40,000 words: ${what}`,
    figure: `${ms(large[n])}, ${times(large[n], small[n])}`,
    baseline: `4,000 words ${ms(small[n])}`,
    target,
  }));
}
