import type { ModelConfig, Site, SiteConfig } from "@pats/core/site";
import { calcPrice } from "@pydantic/genai-prices";
import { estimateTokens, promptFor, promptTokens } from "./prompt.ts";
import type { Usage } from "./provider.ts";
import { DEFAULT_MODELS, type VendorName } from "./vendor.ts";

type Price = NonNullable<ModelConfig["price"]>;

/** For a model that neither the table nor the config prices: a large model's, so that it never counts as free. */
export const UNKNOWN_PRICE: Price = { input: 5, cacheWrite: 6.25, output: 25 };

const TYPICAL_OUTPUT_TOKENS = 200;

export function modelOf(vendor: VendorName, config: SiteConfig): string {
  return config.models[vendor].model ?? DEFAULT_MODELS[vendor];
}

function costAt({ input, output, cacheRead = input, cacheWrite = input }: Price, usage: Usage): number {
  const uncached = usage.inputTokens - usage.cachedTokens - usage.cacheWriteTokens;
  const cached = usage.cachedTokens * cacheRead + usage.cacheWriteTokens * cacheWrite;
  return (uncached * input + cached + usage.outputTokens * output) / 1e6;
}

function listedCost(vendor: VendorName, config: SiteConfig, usage: Usage): number | undefined {
  const { price } = config.models[vendor];
  if (price) return costAt(price, usage);
  const tokens = {
    input_tokens: usage.inputTokens,
    cache_read_tokens: usage.cachedTokens,
    cache_write_tokens: usage.cacheWriteTokens,
    output_tokens: usage.outputTokens,
  };
  return calcPrice(tokens, modelOf(vendor, config), { providerId: vendor })?.total_price;
}

/** In US dollars. */
export function costOf(vendor: VendorName, config: SiteConfig, usage: Usage): number {
  return listedCost(vendor, config, usage) ?? costAt(UNKNOWN_PRICE, usage);
}

/** A call that finds nothing in the vendor's cache and writes all of its prompt there. */
export function coldUsage(inputTokens: number, outputTokens: number): Usage {
  return { inputTokens, cachedTokens: 0, cacheWriteTokens: inputTokens, outputTokens };
}

export interface TurnCost {
  /** The prompt of a first turn. */
  readonly tokens: number;
  /** Both models together, in US dollars. */
  readonly coldUsd: number;
  readonly warmUsd: number;
  /** Models that are counted at `UNKNOWN_PRICE`. */
  readonly unpriced: readonly string[];
}

/** What a typical first turn costs when both vendors have keys. */
export function estimateTurnCost(site: Site): TurnCost {
  const { config } = site;
  const prompt = promptFor({ site, question: "What have you worked on?", history: [], conciseness: 50 });
  const cold = coldUsage(promptTokens(prompt), TYPICAL_OUTPUT_TOKENS);
  const warm = { ...cold, cachedTokens: estimateTokens(prompt.prefix), cacheWriteTokens: 0 };
  const vendors = Object.keys(DEFAULT_MODELS) as VendorName[];
  const total = (usage: Usage): number => vendors.reduce((sum, vendor) => sum + costOf(vendor, config, usage), 0);
  const unpriced = vendors.filter((vendor) => listedCost(vendor, config, cold) === undefined);
  return {
    tokens: cold.inputTokens,
    coldUsd: total(cold),
    warmUsd: total(warm),
    unpriced: unpriced.map((vendor) => modelOf(vendor, config)),
  };
}
