import { blockSchema } from "@pats/core/turn";
import { z } from "zod";
import { replySchema } from "../chat.ts";
import { mutation, query } from "../procedure.ts";
import { byIdSchema, instantSchema, okSchema, outcomeSchema, pageInputSchema, pageOf, textInput } from "./common.ts";

const conversationSummarySchema = z.strictObject({
  id: z.string(),
  startedAt: instantSchema,
  /** Cut to 200 characters. */
  firstQuestion: z.string(),
  turns: z.int(),
  /** Each outcome that any of its turns had. */
  outcomes: z.array(outcomeSchema),
  leadId: z.string().nullable(),
});

export const transcriptTurnSchema = z.strictObject({
  id: z.string(),
  askedAt: instantSchema,
  question: z.string(),
  answer: z.string(),
  /** The reply as its visitor saw it. Where there are none, `answer` is all that was stored. */
  blocks: z.array(blockSchema).nullable(),
  citations: replySchema.shape.citations,
  outcome: outcomeSchema,
  cached: z.boolean(),
  latencyMs: z.int(),
  /** The provider whose candidate was shown, if any. */
  provider: z.string().nullable(),
});

const conversationSchema = z.strictObject({
  id: z.string(),
  startedAt: instantSchema,
  leadId: z.string().nullable(),
  turns: z.array(transcriptTurnSchema),
});

export const conversationsContract = {
  /** Newest first. `search` finds conversations by the starts of their visitors' words, or by a phone number. */
  list: query(
    pageInputSchema.extend({ search: textInput(200).optional(), outcome: outcomeSchema.optional() }),
    pageOf(conversationSummarySchema),
  ),
  get: query(byIdSchema, conversationSchema),
  /** Erases it from everywhere, with its lead and its part in any gap. */
  delete: mutation(byIdSchema, okSchema),
};

export type ConversationSummary = z.infer<typeof conversationSummarySchema>;
export type TranscriptTurn = z.infer<typeof transcriptTurnSchema>;
export type Conversation = z.infer<typeof conversationSchema>;
