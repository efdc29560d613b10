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

/** A posting of 10,000 characters whose requirements are the evaluation questions' subjects. */
function postingOf(seed: number) {
  const bullets = QUESTIONS.map((_, n) => QUESTIONS[(n * 7 + seed) % QUESTIONS.length])
    .map((question) => question.replace(/[?.]/g, "").split(" ").slice(2).join(" "))
    .map((subject, n) => `- Proven experience of ${subject}, gained over ${2 + (n % 7)} years in a busy organisation`);
  return `Senior role\n\nAbout us\nWe are a fictional employer.\n\nRequirements\n${bullets.join("\n")}`.slice(
    0,
    10_000,
  );
}

export async function benchPosting(): Promise<Row[]> {
  const server = await benchServer("embedded");
  const turns = await repeat(41, async (n) => {
    const ask = await server.converse();
    return time(() => ask(postingOf(n)));
  });
  await server.stop();
  const figure = `${ms(median(turns.slice(1)))} (the first after a start: ${ms(turns[0])})`;
  return [{ what: "A 10,000-character job description over HTTP, no key", figure, baseline: "", target: "50 ms" }];
}
