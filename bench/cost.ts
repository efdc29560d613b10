import { estimateTurnCost } from "../apps/api/src/features/turn/turn-cost.ts";
import { readSite } from "../apps/api/src/platform/site/read-site.ts";
import { assembleSite } from "../packages/core/src/site/index.ts";
import { ROOT } from "./inputs.ts";
import type { Row } from "./measure.ts";

export async function benchCost(): Promise<Row[]> {
  const { tokens, coldUsd, warmUsd } = estimateTurnCost(assembleSite(await readSite(ROOT)));
  const cents = (usd: number) => (usd * 100).toFixed(3);
  return [
    {
      what: `Cost of a turn, both default models, about ${tokens.toLocaleString("en")} tokens`,
      figure: `${cents(coldUsd)} cent cold, ${cents(warmUsd)} warm`,
      baseline: "1 US cent",
      target: "0.5 cold, 0.1 warm",
    },
  ];
}
