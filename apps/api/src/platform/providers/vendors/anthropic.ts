import type Anthropic from "@anthropic-ai/sdk";
import { memoize } from "@pats/core/text";
import { type Call, type Complete, type Completion, type Usage, type Vendor, withoutEnvironment } from "../vendor.ts";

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

async function connect(apiKey: string, baseURL: string): Promise<Complete> {
  const [{ Anthropic }, { zodOutputFormat }] = await Promise.all([
    import("@anthropic-ai/sdk"),
    import("@anthropic-ai/sdk/helpers/zod"),
  ]);
  const client = withoutEnvironment(() => new Anthropic({ apiKey, baseURL, maxRetries: 0, openTelemetry: false }));
  const formatOf = memoize((schema: Call["schema"]) => zodOutputFormat(schema));
  return async ({ model, tuning, prefix, tone, messages, schema, maxTokens }, signal) => {
    const request: Anthropic.MessageCreateParamsNonStreaming = {
      model,
      max_tokens: maxTokens,
      system: [
        { type: "text", text: prefix, cache_control: { type: "ephemeral" } },
        ...(tone ? [{ type: "text" as const, text: tone }] : []),
      ],
      messages: [...messages],
      output_config: {
        format: { type: "json_schema", schema: formatOf(schema).schema },
        ...(tuning && { effort: "low" }),
      },
      ...(tuning && { thinking: { type: "disabled" } }),
    };
    return readMessage(await client.messages.create(request, { signal }));
  };
}

export const anthropic: Vendor = {
  name: "anthropic",
  label: "Anthropic",
  keyVariable: "PATS_ANTHROPIC_API_KEY",
  urlVariable: "PATS_ANTHROPIC_BASE_URL",
  defaultUrl: "https://api.anthropic.com",
  defaultModel: "claude-haiku-5-5",
  connect,
};
