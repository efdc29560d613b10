import { readFileSync } from "node:fs";
import { join } from "node:path";
import { adjudicate } from "../packages/core/src/index.ts";
import { ROOT } from "./inputs.ts";
import { ms, percentile, type Row } from "./measure.ts";

const read = (site: string, name: string) => readFileSync(join(ROOT, "eval/sites", site, name), "utf8");
const readLines = (site: string, name: string) =>
  read(site, name)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** Times three-sentence candidates dealt from a site's drafts, with `padding` added to its evidence. */
export function timeAdjudication(site: string, padding: object[] = []) {
  const { owner } = JSON.parse(read(site, "pats.config.json"));
  const evidence = [...readLines(site, "passages.jsonl"), ...padding];
  const cases = readLines(site, "candidates.jsonl").filter(({ kind }) => kind === "close" || kind === "free");
  const drafts = cases.flatMap(({ candidate }) => candidate.sentences);
  const timings = Array.from({ length: 6000 }, (_, n) => {
    const sentences = [n, n * 7 + 1, n * 13 + 2].map((at) => ({ ...drafts[at % drafts.length] }));
    const context = { evidence, owner, question: cases[n % cases.length].question };
    const started = performance.now();
    adjudicate({ coverage: "full", confidence: 0.9, sentences }, context);
    return performance.now() - started;
  });
  return timings.slice(1000);
}

export async function benchAdjudicator(): Promise<Row[]> {
  const timings = ["nurse", "chef"].flatMap((site) => timeAdjudication(site));
  return [
    {
      what: "Adjudicating a three-sentence candidate",
      figure: `p50 ${ms(percentile(timings, 0.5))}, p99 ${ms(percentile(timings, 0.99))}`,
      baseline: "model-based checkers publish 23 to 700 ms (not run here)",
      target: "p50 0.25 ms, p99 1 ms",
    },
  ];
}
