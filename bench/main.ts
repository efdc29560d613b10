// Prints each figure beside its baseline. Name sections to run only those: `npm run bench -- latency memory`.
import { cpus } from "node:os";
import { benchAdjudicator } from "./adjudicator.ts";
import { benchConsole } from "./console.ts";
import { benchCost } from "./cost.ts";
import { benchFeatures } from "./features.ts";
import type { Row } from "./measure.ts";
import { benchLatency } from "./race.ts";
import { benchScale } from "./scale.ts";
import { DATABASES } from "./servers.ts";
import { benchStart } from "./start.ts";
import { benchMemory, benchThroughput } from "./throughput.ts";

const SECTIONS: Record<string, () => Promise<Row[]>> = {
  latency: benchLatency,
  throughput: benchThroughput,
  adjudicator: benchAdjudicator,
  scale: benchScale,
  console: benchConsole,
  features: benchFeatures,
  cost: benchCost,
  start: benchStart,
  memory: benchMemory,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
const unknown = chosen.find((name) => !(name in SECTIONS));
if (unknown) {
  console.error(`There is no section "${unknown}". Choose from: ${Object.keys(SECTIONS).join(", ")}.`);
  process.exit(1);
}

console.log(`Node ${process.version}, ${cpus().length} cores, ${cpus()[0].model}`);
if (!DATABASES.includes("PostgreSQL")) console.log("For the PostgreSQL rows: scripts/with-postgres.sh npm run bench");
console.log("\n| What | Figure | Baseline | Target |\n|---|---|---|---|");
for (const name of chosen) {
  for (const { what, figure, baseline, target } of await SECTIONS[name]()) {
    console.log(`| ${what} | ${figure} | ${baseline} | ${target} |`);
  }
}
