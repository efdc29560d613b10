import { blockSchema } from "@pats/core/turn";
import { z } from "zod";
import { replySchema } from "../chat.ts";
import { mutation, query } from "../procedure.ts";
import { instantSchema, okSchema, outcomeSchema, pageInputSchema, pageOf, textInput } from "./common.ts";

/** An `answered` or `dismissed` gap opens again when it is next asked and left unanswered. */
const gapStatusSchema = z.enum(["open", "answered", "dismissed", "boundary"]);

const gapSchema = z.strictObject({
  id: z.string(),
  /** The owner's name for it, or else its subject in a few words. */
  title: z.string(),
  /** A typical wording. It is a visitor's text unless `starter` is true. */
  question: z.string(),
  status: gapStatusSchema,
  /** Whether it is one of the questions that every recruiter asks. */
  starter: z.boolean(),
  /** How many different conversations asked it. */
  conversations: z.int(),
  lastAskedAt: instantSchema.nullable(),
  /** Whether it had been closed before a visitor asked it again. */
  reopened: z.boolean(),
  /** The notes seemed to answer it, but a visitor marked the reply as not helpful, or the owner set out to correct it. */
  flag: z.enum(["unhelpful", "corrected"]).nullable(),
  /** What the owner wrote. After an undo it is kept, unpublished. */
  answer: z.strictObject({ heading: z.string(), text: z.string(), published: z.boolean() }).nullable(),
});

const askSchema = z.strictObject({
  question: z.string(),
  askedAt: instantSchema,
  /** Null once the transcript has expired. */
  context: z
    .strictObject({
      conversationId: z.string(),
      previousQuestion: z.string().nullable(),
      reply: z.string(),
      blocks: z.array(blockSchema).nullable(),
      citations: replySchema.shape.citations,
      outcome: outcomeSchema,
      unhelpful: z.boolean(),
    })
    .nullable(),
});

const gapDetailSchema = gapSchema.extend({
  /** The latest ten times that it was asked. */
  asks: z.array(askSchema),
  /** The ask that `flag` is about. */
  flagged: askSchema.nullable(),
  /** The commonest ways in which it was asked. */
  wordings: z.array(z.strictObject({ question: z.string(), times: z.int() })),
});

const idSchema = z.string().regex(/^[0-9a-f]{20}$/, "That is not a gap's id.");
const gapIdSchema = z.strictObject({ id: idSchema });
const gapIdsSchema = z.strictObject({ ids: z.array(idSchema).min(1).max(100, "Choose at most 100 gaps.") });

const gapAnswerSchema = gapIdSchema.extend({
  /** Public. Offer the gap's question in a field that the owner can edit: the server never fills it in. */
  heading: textInput(200).min(1, "Write the question that this answers."),
  text: textInput(5000).min(1, "Write an answer."),
});

/** What a visitor who asks a question now gets. */
export const trialSchema = z.strictObject({
  question: z.string(),
  reply: replySchema,
  blocks: z.array(blockSchema),
  outcome: outcomeSchema,
  /** Why the site's models had no say, so that the reply is only what a search found. */
  modelsSkipped: z.enum(["unreachable", "budget"]).nullable(),
});

const gapTrialSchema = trialSchema.extend({
  /** What the screens kept out, and why. If there is any, nothing is published or asked. */
  withheld: z.array(z.strictObject({ text: z.string(), reason: z.string() })),
  reply: replySchema.nullable(),
  outcome: outcomeSchema.nullable(),
  /** Whether the reply closes the gap. */
  answered: z.boolean(),
  /** Other wordings of the gap that would still go unanswered on a site with no model. */
  stillOpen: z.array(z.string()),
});

const gapResultSchema = gapTrialSchema.extend({ gap: gapSchema });

export const gapsContract = {
  /** Those that most conversations asked come first. */
  list: query(pageInputSchema.extend({ status: gapStatusSchema.default("open") }), pageOf(gapSchema)),
  /** Questions that every recruiter asks, which the notes cannot answer and no visitor has asked yet. */
  starters: query(z.void(), z.array(gapSchema)),
  /** A visitor's gap or a starter. */
  get: query(gapIdSchema, gapDetailSchema),
  /** Tries an answer and stores nothing. It may call a provider, so call it on a click. */
  preview: mutation(gapAnswerSchema, gapTrialSchema),
  /** Publishes or edits an answer. The gap closes only if its question is now answered, and so does any other. */
  publish: mutation(gapAnswerSchema, gapResultSchema.extend({ published: z.boolean(), alsoClosed: z.int() })),
  /** Asks again, as after an edit to the notes files, and closes the gap if it is now answered. */
  recheck: mutation(gapIdSchema, gapResultSchema),
  dismiss: mutation(gapIdSchema, gapSchema),
  /** From now on the question is declined. */
  markBoundary: mutation(gapIdSchema, gapSchema),
  /** Opens the gap again: lifts a dismissal or a boundary, or else unpublishes the answer. */
  undo: mutation(gapIdSchema, gapSchema),
  /** For several at once. Any status but `boundary` lifts a boundary, and none changes an answer. */
  setStatus: mutation(gapIdsSchema.extend({ status: gapStatusSchema }), okSchema),
  /** Makes one gap of several, which later asks of any of them join. At most one may have an answer or a boundary. */
  merge: mutation(gapIdsSchema, gapSchema),
  /** Moves some of a gap's wordings to a new gap, which it returns. */
  split: mutation(gapIdSchema.extend({ questions: z.array(z.string().regex(/^[^\0]*$/)).max(100) }), gapSchema),
  /** The name is not public. An empty one restores the subject. */
  rename: mutation(gapIdSchema.extend({ name: textInput(100) }), gapSchema),
  /** Deletes gaps that have no published answer and no boundary. Their transcripts stay. */
  delete: mutation(gapIdsSchema, okSchema),
  /** Opens a gap for any turn's question, in which to write the right answer. */
  correct: mutation(z.strictObject({ turnId: z.guid() }), gapSchema),
};

export type GapStatus = z.infer<typeof gapStatusSchema>;
export type Gap = z.infer<typeof gapSchema>;
export type GapDetail = z.infer<typeof gapDetailSchema>;
export type GapAnswer = z.infer<typeof gapAnswerSchema>;
export type GapTrial = z.infer<typeof gapTrialSchema>;
export type GapResult = z.infer<typeof gapResultSchema>;
export type Trial = z.infer<typeof trialSchema>;
