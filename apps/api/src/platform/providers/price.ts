import type { ModelConfig, SiteConfig } from "@pats/core/site";
import { calcPrice } from "@pydantic/genai-prices";
import { modelOf } from "./model-of.ts";
import type { Prompt, Usage, Vendor } from "./vendor.ts";

type Price = NonNullable<ModelConfig["price"]>;

/** For a model that neither the table nor the config prices: a large model's, so that it never counts as free. */
export const UNKNOWN_PRICE: Price = { input: 5, cacheWrite: 6.25, output: 25 };

/** On the high side: English runs to between three and four bytes a token, by vendor. */
const tokensIn = (text: string): number => Math.ceil(Buffer.byteLength(text) / 3);

/** A guess at what a call will use. A `cold` one finds nothing in the vendor's cache and writes its prefix there. */
export function estimateUsage(prompt: Prompt, outputTokens: number, cache: "cold" | "warm"): Usage {
  const prefix = tokensIn(prompt.prefix);
  const inputTokens = prefix + tokensIn(prompt.tone + prompt.messages.map(({ content }) => content).join(""));
  const cachedTokens = cache === "warm" ? prefix : 0;
  return { inputTokens, cachedTokens, cacheWriteTokens: prefix - cachedTokens, outputTokens };
}

function costAt({ input, output, cacheRead = input, cacheWrite = input }: Price, usage: Usage): number {
  const uncached = usage.inputTokens - usage.cachedTokens - usage.cacheWriteTokens;
  const cached = usage.cachedTokens * cacheRead + usage.cacheWriteTokens * cacheWrite;
  return (uncached * input + cached + usage.outputTokens * output) / 1e6;
}

/** In US dollars, if the config or the price table knows the model. */
export function listedCost(vendor: Vendor, config: SiteConfig, usage: Usage): number | undefined {
  const { model, price } = modelOf(vendor, config);
  if (price) return costAt(price, usage);
  const tokens = {
    input_tokens: usage.inputTokens,
    cache_read_tokens: usage.cachedTokens,
    cache_write_tokens: usage.cacheWriteTokens,
    output_tokens: usage.outputTokens,
  };
  return calcPrice(tokens, model, { providerId: vendor.name })?.total_price;
}

/** In US dollars. */
export function costOf(vendor: Vendor, config: SiteConfig, usage: Usage): number {
  return listedCost(vendor, config, usage) ?? costAt(UNKNOWN_PRICE, usage);
}
