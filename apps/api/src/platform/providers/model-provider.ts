import { z } from "zod";
import { faultOfStatus } from "./faults.ts";
import { coldUsage, costOf, modelOf } from "./price.ts";
import { promptFor, promptTokens } from "./prompt.ts";
import type { Brief, Draft, Provider } from "./provider.ts";
import { type Call, DEFAULT_MODELS, type Vendor, type VendorName } from "./vendor.ts";

/** An untuned model may think first, and thinking counts as output. */
const THINKING_TOKENS = 2000;

const tokens = z.int32().nonnegative();
const believableUsage = z
  .object({ inputTokens: tokens.positive(), cachedTokens: tokens, cacheWriteTokens: tokens, outputTokens: tokens })
  .refine((usage) => usage.cachedTokens + usage.cacheWriteTokens <= usage.inputTokens);
const httpError = z.object({ status: z.number(), error: z.unknown().optional() });

function callFor(vendor: VendorName, brief: Brief): Call {
  const { config } = brief.site;
  const model = modelOf(vendor, config);
  const tuning = config.models[vendor].tuning ?? model === DEFAULT_MODELS[vendor];
  const prompt = promptFor(brief);
  return { ...prompt, model, tuning, maxTokens: prompt.maxTokens + (tuning ? 0 : THINKING_TOKENS) };
}

/** Text that is not JSON stays text, for the `schema` gate to reject and the owner to see. */
function parseCandidate(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function failedDraft(error: unknown): Draft {
  const refusal = httpError.safeParse(error).data;
  // A vendor that turns a call away does not bill it. After any other failure the bill is unknown.
  if (refusal) return { fault: faultOfStatus(refusal.status, refusal.error), costUsd: 0 };
  return { fault: error instanceof SyntaxError ? "bad-reply" : "unreachable" };
}

export function modelProvider(vendor: Vendor): Provider {
  const { name } = vendor;
  return {
    name,
    model: (config) => modelOf(name, config),
    ceiling(brief): number {
      const call = callFor(name, brief);
      return costOf(name, brief.site.config, coldUsage(promptTokens(call), call.maxTokens));
    },
    async draft(brief, signal): Promise<Draft> {
      try {
        const completion = await vendor.complete(callFor(name, brief), signal);
        const usage = believableUsage.safeParse(completion.usage).data;
        const bill = { usage, costUsd: usage && costOf(name, brief.site.config, usage) };
        if ("fault" in completion) return { fault: completion.fault, ...bill };
        return { candidate: completion.finished ? parseCandidate(completion.text) : completion.text, ...bill };
      } catch (error) {
        return failedDraft(error);
      }
    },
  };
}
