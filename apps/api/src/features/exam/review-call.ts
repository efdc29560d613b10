import { type Review, reviewSchema } from "@pats/core/review";
import type { Result } from "../../platform/providers/provider.ts";
import type { Prompt } from "../../platform/providers/vendor.ts";

const REVIEW_TOKENS = 100;

/** A call to the reviewer, built in one way for turns and for the exam. */
export function reviewPrompt(prefix: string, messages: Prompt["messages"]): Prompt {
  return { prefix, tone: "", messages, schema: reviewSchema, maxTokens: REVIEW_TOKENS };
}

/** Undefined for a fault, and for anything but the two booleans. */
export function readReview(result: Result): Review | undefined {
  return "output" in result ? reviewSchema.safeParse(result.output).data : undefined;
}
