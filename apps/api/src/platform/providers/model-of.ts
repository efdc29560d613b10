import { CONFIG_FILE, type ModelConfig, type SiteConfig, SiteError } from "@pats/core/site";
import type { Vendor } from "./vendor.ts";
import { VENDORS } from "./vendors/index.ts";

/** A site's settings for a vendor's model, with the defaults filled in. */
export function modelOf(vendor: Vendor, config: SiteConfig): ModelConfig & { model: string; tuning: boolean } {
  const {
    model = vendor.defaultModel,
    tuning = model === vendor.defaultModel,
    price,
  } = config.models[vendor.name] ?? {};
  return { model, tuning, price };
}

/** Returns the config, unless it sets a model for an unknown vendor. */
export function checkVendors(config: SiteConfig): SiteConfig {
  const names = VENDORS.map(({ name }) => name);
  const stray = Object.keys(config.models).find((name) => !names.includes(name));
  if (stray === undefined) return config;
  throw new SiteError(`${CONFIG_FILE}: models.${stray} is not a vendor. The vendors are ${names.join(" and ")}.`);
}
