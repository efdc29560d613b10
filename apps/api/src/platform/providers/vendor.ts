import type { SiteConfig } from "@pats/core/site";
import type { ProviderFault } from "./faults.ts";
import type { Usage } from "./provider.ts";

export type VendorName = keyof SiteConfig["models"];

export const DEFAULT_MODELS: Record<VendorName, string> = { anthropic: "claude-haiku-5-5", openai: "gpt-6-luna" };

export interface Prompt {
  /** The rules and the whole manifest: byte-identical from turn to turn, and marked for the vendor's cache. */
  readonly prefix: string;
  readonly tone: string;
  readonly messages: readonly { readonly role: "user" | "assistant"; readonly content: string }[];
  readonly maxTokens: number;
}

export interface Call extends Prompt {
  readonly model: string;
  /** Whether to send the fields that only some models take. */
  readonly tuning: boolean;
}

/** `finished` is false when the model was cut off, or the vendor says not to trust the text. */
export type Completion = ({ readonly text: string; readonly finished: boolean } | { readonly fault: ProviderFault }) & {
  readonly usage?: Usage | undefined;
};

/** One SDK, reduced to one call. It throws what the SDK throws. */
export interface Vendor {
  readonly name: VendorName;
  complete(call: Call, signal: AbortSignal): Promise<Completion>;
}

/**
 * Builds an SDK client that cannot see the environment. Even with an explicit key, both SDKs would otherwise take
 * headers, an organisation, saved credentials or a log level from whatever is in the owner's shell.
 */
export function withoutEnvironment<Client>(create: () => Client): Client {
  const { env } = process;
  process.env = {};
  try {
    return create();
  } finally {
    process.env = env;
  }
}
