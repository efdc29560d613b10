import type { Site } from "@pats/core/site";
import { modelOf } from "../../platform/providers/model-of.ts";
import { costOf, estimateUsage, listedCost } from "../../platform/providers/price.ts";
import { VENDORS } from "../../platform/providers/vendors/index.ts";
import { sampleInquiry } from "./inquiry.ts";
import { draftPrompt, reviewOfDraft } from "./prompts.ts";

const DRAFT_TOKENS = 150;
const REVIEW_TOKENS = 15;

export interface TurnCost {
  /** The prompt of a first turn. */
  readonly tokens: number;
  /** Every vendor's draft and the review, in US dollars. */
  readonly coldUsd: number;
  readonly warmUsd: number;
  /** Models that are counted at `UNKNOWN_PRICE`. */
  readonly unpriced: readonly string[];
}

/** What a typical first turn costs when every vendor has a key. */
export function estimateTurnCost(site: Site): TurnCost {
  const { config } = site;
  const inquiry = sampleInquiry(site);
  const worded = config.wording === "reviewed";
  const draft = draftPrompt(inquiry, worded);
  const total = (cache: "cold" | "warm"): number => {
    const reviews = VENDORS.map((vendor) =>
      costOf(vendor, config, estimateUsage(reviewOfDraft(inquiry), REVIEW_TOKENS, cache)),
    );
    const drafts = VENDORS.map((vendor) => costOf(vendor, config, estimateUsage(draft, DRAFT_TOKENS, cache)));
    return drafts.reduce((sum, usd) => sum + usd, worded ? Math.max(...reviews) : 0);
  };
  const usage = estimateUsage(draft, DRAFT_TOKENS, "cold");
  const unpriced = VENDORS.filter((vendor) => listedCost(vendor, config, usage) === undefined);
  return {
    tokens: usage.inputTokens,
    coldUsd: total("cold"),
    warmUsd: total("warm"),
    unpriced: unpriced.map((vendor) => modelOf(vendor, config).model),
  };
}
