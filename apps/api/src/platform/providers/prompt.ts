import { postingPrompt } from "@pats/core/posting";
import { promptMessages, promptPrefix, promptTone } from "@pats/core/prompt";
import type { Site } from "@pats/core/site";
import { memoize } from "@pats/core/text";
import type { Brief } from "./provider.ts";
import type { Prompt } from "./vendor.ts";

const ANSWER_TOKENS = 1000;
const TOKENS_PER_REQUIREMENT = 40;

const prefixOf = memoize((site: Site) => promptPrefix(site.manifest, site.config.owner));

export function promptFor({ site, question, history, conciseness, posting }: Brief): Prompt {
  return {
    prefix: prefixOf(site),
    tone: promptTone(conciseness),
    messages: posting ? [{ role: "user", content: postingPrompt(posting) }] : promptMessages(history, question),
    maxTokens: ANSWER_TOKENS + TOKENS_PER_REQUIREMENT * (posting?.requirements.length ?? 0),
  };
}

/** On the high side: English runs to about four bytes a token at OpenAI, and a little over three at Anthropic. */
export function estimateTokens(...texts: string[]): number {
  return Math.ceil(texts.reduce((sum, text) => sum + Buffer.byteLength(text), 0) / 3);
}

export function promptTokens({ prefix, tone, messages }: Prompt): number {
  return estimateTokens(prefix, tone, ...messages.map(({ content }) => content));
}
