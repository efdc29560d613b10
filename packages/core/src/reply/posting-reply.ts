import { comparisonBlocks } from "../posting/index.ts";
import type { Block, Comparison } from "../turn/index.ts";
import { quotationBlocks, quoteAbout } from "./quotations.ts";
import type { Sources } from "./sources.ts";

/** A comparison's blocks. Each row quotes its passages with their context, and leaves the rest to the evidence page. */
export function postingBlocks(finding: { comparison: Comparison; verdictOnly?: boolean }, sources: Sources): Block[] {
  return comparisonBlocks(finding, (ids, about) => {
    const quotes = ids.map((id) => quoteAbout(sources.passage(id), about));
    const quotations = quotationBlocks(quotes, sources, () => "Under").map((block) => ({
      ...block,
      passages: block.passages.filter(({ role }) => role !== "rest"),
    }));
    return { citations: ids.map(sources.cite), quotations };
  });
}
