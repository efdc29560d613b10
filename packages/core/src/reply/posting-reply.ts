import { MOST_PASSAGES, rowOf, verdictOn } from "../posting/index.ts";
import type { Block, Comparison } from "../turn/index.ts";
import { quotationBlocks, quoteAbout } from "./quotations.ts";
import type { Sources } from "./sources.ts";

/** The verdict, then the rows. Each quotes its passages with their context, and leaves the rest to the evidence page. */
export function postingBlocks(finding: { comparison: Comparison; verdictOnly?: boolean }, sources: Sources): Block[] {
  const { comparison, verdictOnly } = finding;
  const rows = (verdictOnly ? [] : comparison.requirements).map((row) => {
    const ids = row.evidence.slice(0, MOST_PASSAGES);
    const quotes = ids.map((id) => quoteAbout(sources.passage(id), row.text));
    const quotations = quotationBlocks(quotes, sources, () => "Under").map((block) => ({
      ...block,
      passages: block.passages.filter(({ role }) => role !== "rest"),
    }));
    return { ...rowOf(row), citations: ids.map(sources.cite), quotations };
  });
  return [verdictOn(comparison, verdictOnly), ...rows];
}
