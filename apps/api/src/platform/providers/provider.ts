import type { SiteConfig } from "@pats/core/site";
import { z } from "zod";
import { faultOfError, type ProviderFault } from "./faults.ts";
import { modelOf } from "./model-of.ts";
import { costOf, estimateUsage } from "./price.ts";
import { type Call, type Complete, NOT_NEEDED, type Prompt, type Usage, type Vendor } from "./vendor.ts";

/** A model's unchecked output, or why there is none. */
export type Result = ({ readonly output: unknown } | { readonly fault: ProviderFault }) & {
  readonly usage?: Usage | undefined;
  /** In US dollars. An estimate, where the vendor gave no bill. */
  readonly costUsd: number;
};

/** An untuned model may think first, and thinking counts as output. */
const THINKING_TOKENS = 2000;
/** The share of its allowance that a model usually writes. */
const USUAL_OUTPUT = 0.2;
/** The shortest time for which a vendor keeps a prefix in its cache. */
const CACHE_MS = 5 * 60_000;
/** Failures before any request was sent. */
const NEVER_SENT = /^(?:ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(?:HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT|SSL|TLS/;

const tokens = z.int32().nonnegative();
const believableUsage = z
  .object({ inputTokens: tokens.positive(), cachedTokens: tokens, cacheWriteTokens: tokens, outputTokens: tokens })
  .refine((usage) => usage.cachedTokens + usage.cacheWriteTokens <= usage.inputTokens);
const httpError = z
  .object({ status: z.number(), message: z.string(), type: z.unknown(), code: z.unknown() })
  .partial({ type: true, code: true });

/** Text that is not JSON stays text, for the `schema` gate to reject and the owner to see. */
function parseOutput(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function wasNeverSent(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return ("code" in error && NEVER_SENT.test(String(error.code))) || wasNeverSent(error.cause);
}

/** A vendor with a key. */
export class Provider {
  readonly name: string;
  /** How its latest call ended, other than by being cancelled. It starts afresh with the process and with a new key. */
  lastCall: { readonly at: Date; readonly fault: ProviderFault | undefined } | undefined;

  readonly vendor: Vendor;
  readonly url: string;
  readonly #complete: Complete;
  /** When the vendor last took each kind of prompt, and with what prefix. */
  readonly #taken = new Map<Prompt["schema"], { prefix: string; at: number }>();

  constructor(vendor: Vendor, url: string, complete: Complete) {
    this.name = vendor.name;
    this.vendor = vendor;
    this.url = url;
    this.#complete = complete;
  }

  model(config: SiteConfig): string {
    return modelOf(this.vendor, config).model;
  }

  /** The most that a call should cost, in US dollars. */
  ceiling(prompt: Prompt, config: SiteConfig): number {
    return costOf(this.vendor, config, estimateUsage(prompt, this.#callFor(prompt, config).maxTokens, "cold"));
  }

  /** What a call probably costs if it is made now. One that is cut off is charged this, as a vendor may still bill it. */
  estimate(prompt: Prompt, config: SiteConfig): number {
    const call = this.#callFor(prompt, config);
    const taken = this.#taken.get(prompt.schema);
    const isWarm = call.tuning && taken?.prefix === prompt.prefix && performance.now() - taken.at < CACHE_MS;
    const usage = estimateUsage(prompt, Math.ceil(call.maxTokens * USUAL_OUTPUT), isWarm ? "warm" : "cold");
    return costOf(this.vendor, config, usage);
  }

  /** It never throws. */
  async call(prompt: Prompt, config: SiteConfig, signal: AbortSignal): Promise<Result> {
    const result = await this.#send(prompt, config, signal);
    if (result.costUsd > 0) this.#taken.set(prompt.schema, { prefix: prompt.prefix, at: performance.now() });
    const fault = "fault" in result ? result.fault : undefined;
    if (signal.reason !== NOT_NEEDED) this.lastCall = { at: new Date(), fault };
    return result;
  }

  #callFor(prompt: Prompt, config: SiteConfig): Call {
    const { model, tuning } = modelOf(this.vendor, config);
    return { ...prompt, model, tuning, maxTokens: prompt.maxTokens + (tuning ? 0 : THINKING_TOKENS) };
  }

  async #send(prompt: Prompt, config: SiteConfig, signal: AbortSignal): Promise<Result> {
    try {
      const completion = await this.#complete(this.#callFor(prompt, config), signal);
      const usage = believableUsage.safeParse(completion.usage).data;
      if ("fault" in completion && !usage) return { fault: completion.fault, costUsd: 0 };
      const bill = { usage, costUsd: usage ? costOf(this.vendor, config, usage) : this.estimate(prompt, config) };
      if ("fault" in completion) return { fault: completion.fault, ...bill };
      return { output: completion.finished ? parseOutput(completion.text) : completion.text, ...bill };
    } catch (error) {
      // A vendor does not bill a call that it turned away or never received.
      const refusal = httpError.safeParse(error).data;
      if (refusal)
        return {
          fault: faultOfError(refusal.status, `${refusal.type} ${refusal.code} ${refusal.message}`),
          costUsd: 0,
        };
      if (wasNeverSent(error)) return { fault: "unreachable", costUsd: 0 };
      const fault = signal.aborted ? "timed-out" : error instanceof SyntaxError ? "bad-reply" : "unreachable";
      return { fault, costUsd: this.estimate(prompt, config) };
    }
  }
}
