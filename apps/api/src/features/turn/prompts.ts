import { candidateSchema } from "@pats/core/adjudicator";
import { promptMessages, promptPrefix, promptQuotes, promptTone } from "@pats/core/prompt";
import { reviewMessages, reviewPrefix } from "@pats/core/review";
import type { Owner } from "@pats/core/site";
import { memoize } from "@pats/core/text";
import type { Wording } from "@pats/core/turn";
import type { Prompt } from "../../platform/providers/vendor.ts";
import { reviewPrompt } from "../exam/review-call.ts";
import { type Briefing, briefingOf, type Inquiry } from "./inquiry.ts";

const DRAFT_TOKENS = 700;
const CHOICE_TOKENS = 300;

const prefixesOf = memoize((briefing: Briefing) =>
  memoize((owner: Owner) => ({ draft: promptPrefix(briefing, owner), review: reviewPrefix(briefing, owner) })),
);
const prefixes = (inquiry: Inquiry): { draft: string; review: string } =>
  prefixesOf(briefingOf(inquiry))(inquiry.site.config.owner);

/** With `worded` false the model only chooses passages, which is quicker. */
export function draftPrompt(inquiry: Inquiry, worded: boolean): Prompt {
  const { question, history, dials } = inquiry;
  return {
    prefix: prefixes(inquiry).draft,
    tone: worded ? promptTone(dials.conciseness, dials.humor) : promptQuotes(dials.conciseness),
    messages: promptMessages(history, question),
    schema: candidateSchema,
    maxTokens: worded ? DRAFT_TOKENS : CHOICE_TOKENS,
  };
}

export function reviewOfDraft(inquiry: Inquiry, wording: Wording = { statements: [], missing: [] }): Prompt {
  return reviewPrompt(prefixes(inquiry).review, reviewMessages(inquiry.question, wording, inquiry.history));
}
