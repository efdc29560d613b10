import type { z } from "zod";
import type { ProviderFault } from "./faults.ts";

export interface Prompt {
  /** The rules and all the notes: byte-identical from turn to turn, and marked for the vendor's cache. */
  readonly prefix: string;
  /** Instructions that vary, or "". */
  readonly tone: string;
  readonly messages: readonly { readonly role: "user" | "assistant"; readonly content: string }[];
  /** The output format. It must not vary either, or the cache misses. */
  readonly schema: z.ZodType;
  readonly maxTokens: number;
}

export interface Call extends Prompt {
  readonly model: string;
  /** Whether to send the fields that only some models take. */
  readonly tuning: boolean;
}

export interface Usage {
  /** All of them, cached or not. */
  readonly inputTokens: number;
  readonly cachedTokens: number;
  readonly cacheWriteTokens: number;
  readonly outputTokens: number;
}

/** `finished` is false when the model was cut off, or the vendor says not to trust the text. */
export type Completion = ({ readonly text: string; readonly finished: boolean } | { readonly fault: ProviderFault }) & {
  readonly usage?: Usage | undefined;
};

/** An SDK reduced to one call. It throws what the SDK throws. */
export type Complete = (call: Call, signal: AbortSignal) => Promise<Completion>;

/** Abort a call with this reason when its answer is no longer wanted. Any other reason means that it ran out of time. */
export const NOT_NEEDED: unique symbol = Symbol("not needed");

/** A service that runs models. To add one, write a file in `vendors/` and list it there. */
export interface Vendor {
  /** Its key under `models` in the config, and in the price table. */
  readonly name: string;
  readonly label: string;
  readonly keyVariable: `PATS_${string}_API_KEY`;
  readonly urlVariable: `PATS_${string}_BASE_URL`;
  readonly defaultUrl: string;
  readonly defaultModel: string;
  /** Loads the SDK, which is slow, so it is called only once there is work. */
  connect(apiKey: string, baseURL: string): Promise<Complete>;
}

/**
 * Builds an SDK client that cannot see the environment. Even with an explicit key, the SDKs would otherwise take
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
