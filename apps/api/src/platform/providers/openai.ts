import { candidateSchema } from "@pats/core/adjudicator";
import OpenAI from "openai";
import { zodResponseFormat } from "openai/helpers/zod";
import type { Usage } from "./provider.ts";
import { type Call, type Completion, type Vendor, withoutEnvironment } from "./vendor.ts";

function readUsage(usage: OpenAI.CompletionUsage): Usage {
  return {
    inputTokens: usage.prompt_tokens,
    cachedTokens: usage.prompt_tokens_details?.cached_tokens ?? 0,
    cacheWriteTokens: usage.prompt_tokens_details?.cache_write_tokens ?? 0,
    outputTokens: usage.completion_tokens,
  };
}

function readCompletion(completion: OpenAI.ChatCompletion): Completion {
  const usage = completion.usage ? readUsage(completion.usage) : undefined;
  const choice = completion.choices?.[0];
  if (choice?.message?.refusal || choice?.finish_reason === "content_filter") return { fault: "refused", usage };
  const text = choice?.message?.content;
  return text ? { text, finished: choice.finish_reason === "stop", usage } : { fault: "bad-reply", usage };
}

/** Untuned, it is one plain string: the only form that every compatible server takes. */
function systemContent({ tuning, prefix, tone }: Call): OpenAI.ChatCompletionSystemMessageParam["content"] {
  if (!tuning) return `${prefix}\n\n${tone}`;
  return [
    { type: "text", text: prefix, prompt_cache_breakpoint: { mode: "explicit" } },
    { type: "text", text: tone },
  ];
}

/** OpenAI, or any server that speaks Chat Completions. */
export function openaiVendor(apiKey: string, baseURL = "https://api.openai.com/v1"): Vendor {
  const client = withoutEnvironment(() => new OpenAI({ apiKey, baseURL, maxRetries: 0 }));
  const format = zodResponseFormat(candidateSchema, "candidate");
  const isOpenai = new URL(baseURL).hostname.endsWith(".openai.com");
  return {
    name: "openai",
    async complete(call, signal): Promise<Completion> {
      const request: OpenAI.ChatCompletionCreateParamsNonStreaming = {
        model: call.model,
        max_completion_tokens: call.maxTokens,
        messages: [{ role: "system", content: systemContent(call) }, ...call.messages],
        response_format: format,
        ...((call.tuning || isOpenai) && { store: false }),
        ...(call.tuning && { reasoning_effort: "none", prompt_cache_options: { mode: "explicit" } }),
      };
      return readCompletion(await client.chat.completions.create(request, { signal }));
    },
  };
}
