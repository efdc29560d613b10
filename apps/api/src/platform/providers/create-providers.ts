import type { Environment } from "../environment.ts";
import type { Provider } from "./provider.ts";
import type { Vendor } from "./vendor.ts";

/** A provider for each vendor that is set up. The SDKs are slow to load, so one is loaded only when it has work. */
export async function createProviders(env: Environment): Promise<Provider[]> {
  const vendors: Vendor[] = [];
  if (env.PATS_ANTHROPIC_API_KEY) {
    const { anthropicVendor } = await import("./anthropic.ts");
    vendors.push(anthropicVendor(env.PATS_ANTHROPIC_API_KEY, env.PATS_ANTHROPIC_BASE_URL));
  }
  if (env.PATS_OPENAI_API_KEY) {
    const { openaiVendor } = await import("./openai.ts");
    vendors.push(openaiVendor(env.PATS_OPENAI_API_KEY, env.PATS_OPENAI_BASE_URL));
  }
  if (vendors.length === 0) return [];
  const { modelProvider } = await import("./model-provider.ts");
  return vendors.map(modelProvider);
}
