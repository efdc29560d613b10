import Anthropic from "@anthropic-ai/sdk";
import { zodOutputFormat } from "@anthropic-ai/sdk/helpers/zod";
import { candidateSchema } from "@pats/core/adjudicator";
import type { Usage } from "./provider.ts";
import { type Completion, type Vendor, withoutEnvironment } from "./vendor.ts";

function readUsage(usage: Anthropic.Usage): Usage {
  const cachedTokens = usage.cache_read_input_tokens ?? 0;
  const cacheWriteTokens = usage.cache_creation_input_tokens ?? 0;
  const inputTokens = usage.input_tokens + cachedTokens + cacheWriteTokens;
  return { inputTokens, cachedTokens, cacheWriteTokens, outputTokens: usage.output_tokens };
}

function readMessage(message: Anthropic.Message): Completion {
  const usage = message.usage && readUsage(message.usage);
  if (message.stop_reason === "refusal") return { fault: "refused", usage };
  const text = message.content?.find((block) => block.type === "text")?.text;
  return text ? { text, finished: message.stop_reason === "end_turn", usage } : { fault: "bad-reply", usage };
}

export function anthropicVendor(apiKey: string, baseURL: string): Vendor {
  const client = withoutEnvironment(() => new Anthropic({ apiKey, baseURL, maxRetries: 0, openTelemetry: false }));
  const { type, schema } = zodOutputFormat(candidateSchema);
  return {
    name: "anthropic",
    async complete({ model, tuning, prefix, tone, messages, maxTokens }, signal): Promise<Completion> {
      const request: Anthropic.MessageCreateParamsNonStreaming = {
        model,
        max_tokens: maxTokens,
        system: [
          { type: "text", text: prefix, cache_control: { type: "ephemeral" } },
          { type: "text", text: tone },
        ],
        messages: [...messages],
        output_config: { format: { type, schema }, ...(tuning && { effort: "low" }) },
        ...(tuning && { thinking: { type: "disabled" } }),
      };
      return readMessage(await client.messages.create(request, { signal }));
    },
  };
}
