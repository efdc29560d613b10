import type { Label } from "../labels.ts";
import { useAttention } from "./use-attention.ts";

/** Whatever can answer a turn, by name: the server's vendors, then the search of the notes. */
export function useProviders(): Record<string, Label> {
  return { ...useAttention()?.vendors, notes: { label: "Notes search" } };
}

export function useProviderName(): (provider: string) => string {
  const providers = useProviders();
  return (provider) => providers[provider]?.label ?? provider;
}
