import { blockSchema, OUTCOMES } from "@pats/core/turn";
import { z } from "zod";
import { replySchema } from "../chat.ts";
import { mutation, query } from "../procedure.ts";
import { byIdSchema, instantSchema, okSchema, pageInputSchema, pageOf, textInput } from "./common.ts";

/** An outcome, with a visitor who only left contact `details` told apart from `smalltalk`. */
const turnLabelSchema = z.enum([...OUTCOMES, "details"]);

const conversationSummarySchema = z.strictObject({
  id: z.string(),
  startedAt: instantSchema,
  /** Cut to 200 characters. */
  firstQuestion: z.string(),
  turns: z.int(),
  /** Each outcome that any of its turns had. */
  outcomes: z.array(turnLabelSchema),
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
  outcome: turnLabelSchema,
  /** Its visitor marked the reply as not helpful. */
  unhelpful: z.boolean(),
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
    pageInputSchema.extend({ search: textInput(200).optional(), outcome: turnLabelSchema.optional() }),
    pageOf(conversationSummarySchema),
  ),
  get: query(byIdSchema, conversationSchema),
  /** Erases it with its lead and its part in any gap. `erasure.plan` lists what that would leave. */
  delete: mutation(byIdSchema, okSchema),
};

export type ConversationSummary = z.infer<typeof conversationSummarySchema>;
export type TranscriptTurn = z.infer<typeof transcriptTurnSchema>;
export type TurnLabel = z.infer<typeof turnLabelSchema>;
export type Conversation = z.infer<typeof conversationSchema>;
