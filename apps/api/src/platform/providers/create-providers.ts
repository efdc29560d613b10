import type { Environment } from "../environment.ts";
import type { Provider } from "./provider.ts";
import { VENDORS } from "./vendors/index.ts";

/** A provider for each vendor that has a key. The SDKs and the price table are slow to load, so they load only then. */
export function createProviders(env: Environment): Promise<Provider[]> {
  return Promise.all(
    VENDORS.filter(({ keyVariable }) => env[keyVariable]).map(async (vendor) => {
      const { Provider } = await import("./provider.ts");
      const url = env[vendor.urlVariable] ?? vendor.defaultUrl;
      return new Provider(vendor, url, await vendor.connect(env[vendor.keyVariable] ?? "", url));
    }),
  );
}
