import { memoize } from "@pats/core/text";
import type { APIError, OpenAI } from "openai";
import { faultOfError } from "../faults.ts";
import { type Call, type Complete, type Completion, type Usage, type Vendor, withoutEnvironment } from "../vendor.ts";

function readUsage(usage: OpenAI.CompletionUsage): Usage {
  return {
    inputTokens: usage.prompt_tokens,
    cachedTokens: usage.prompt_tokens_details?.cached_tokens ?? 0,
    cacheWriteTokens: usage.prompt_tokens_details?.cache_write_tokens ?? 0,
    outputTokens: usage.completion_tokens,
  };
}

/** A gateway may report an error from further on inside a 200. */
function readCompletion(
  completion: OpenAI.ChatCompletion & { error?: { code?: unknown; message?: unknown } },
): Completion {
  const { error } = completion;
  if (error) return { fault: faultOfError(Number(error.code) || 502, `${error.code} ${error.message}`) };
  const usage = completion.usage ? readUsage(completion.usage) : undefined;
  const choice = completion.choices?.[0];
  if (choice?.message?.refusal || choice?.finish_reason === "content_filter") return { fault: "refused", usage };
  const text = choice?.message?.content;
  return text ? { text, finished: choice.finish_reason === "stop", usage } : { fault: "bad-reply", usage };
}

/** Untuned, it is one plain string: the only form that every compatible server takes. */
function systemContent({ tuning, prefix, tone }: Call): OpenAI.ChatCompletionSystemMessageParam["content"] {
  if (!tuning) return `${prefix}\n\n${tone}`.trimEnd();
  return [
    { type: "text", text: prefix, prompt_cache_breakpoint: { mode: "explicit" } },
    ...(tone ? [{ type: "text" as const, text: tone }] : []),
  ];
}

async function connect(apiKey: string, baseURL: string): Promise<Complete> {
  const [{ OpenAI }, { zodResponseFormat }] = await Promise.all([import("openai"), import("openai/helpers/zod")]);
  class Client extends OpenAI {
    /** Some compatible servers wrap an error in a list, whose message the SDK would drop. */
    protected override makeStatusError(
      status: number,
      body: object,
      message: string | undefined,
      headers: Headers,
    ): APIError {
      return super.makeStatusError(status, Array.isArray(body) ? body[0] : body, message, headers);
    }
  }
  const client = withoutEnvironment(() => new Client({ apiKey, baseURL, maxRetries: 0 }));
  const formatOf = memoize((schema: Call["schema"]) => zodResponseFormat(schema, "reply"));
  const isOpenai = new URL(baseURL).hostname.endsWith(".openai.com");
  return async (call, signal) => {
    const request: OpenAI.ChatCompletionCreateParamsNonStreaming = {
      model: call.model,
      max_completion_tokens: call.maxTokens,
      messages: [{ role: "system", content: systemContent(call) }, ...call.messages],
      response_format: formatOf(call.schema),
      ...((call.tuning || isOpenai) && { store: false }),
      ...(call.tuning && { reasoning_effort: "none", prompt_cache_options: { mode: "explicit" } }),
    };
    return readCompletion(await client.chat.completions.create(request, { signal }));
  };
}

/** OpenAI, or any server that speaks Chat Completions. */
export const openai: Vendor = {
  name: "openai",
  label: "OpenAI",
  keyVariable: "PATS_OPENAI_API_KEY",
  urlVariable: "PATS_OPENAI_BASE_URL",
  defaultUrl: "https://api.openai.com/v1",
  defaultModel: "gpt-6-luna",
  connect,
};
