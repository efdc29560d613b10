import { z } from "zod";
import { replySchema } from "../chat.ts";
import { mutation, query } from "../procedure.ts";
import { instantSchema, outcomeSchema, pageInputSchema, pageOf, textInput } from "./common.ts";

/** An `answered` or `dismissed` gap opens again when it is next asked and left unanswered. */
const gapStatusSchema = z.enum(["open", "answered", "dismissed", "boundary"]);

const gapSchema = z.strictObject({
  id: z.string(),
  /** The latest wording. It is a visitor's text unless `starter` is true. */
  question: z.string(),
  status: gapStatusSchema,
  /** Whether it is one of the questions that every recruiter asks. */
  starter: z.boolean(),
  /** How many different conversations asked it. */
  conversations: z.int(),
  lastAskedAt: instantSchema.nullable(),
  /** Whether it had been closed before a visitor asked it again. */
  reopened: z.boolean(),
  /** What the owner wrote. After an undo it is kept, unpublished. */
  answer: z.strictObject({ heading: z.string(), text: z.string(), published: z.boolean() }).nullable(),
});

const gapDetailSchema = gapSchema.extend({
  /** The latest ten times that it was asked. */
  asks: z.array(
    z.strictObject({
      question: z.string(),
      askedAt: instantSchema,
      /** Null once the transcript has expired. */
      context: z
        .strictObject({
          conversationId: z.string(),
          previousQuestion: z.string().nullable(),
          reply: z.string(),
          outcome: outcomeSchema,
        })
        .nullable(),
    }),
  ),
});

const gapIdSchema = z.strictObject({ id: z.string().regex(/^[0-9a-f]{20}$/, "That is not a gap's id.") });

const gapAnswerSchema = gapIdSchema.extend({
  /** Public. Offer the gap's question in a field that the owner can edit: the server never fills it in. */
  heading: textInput(200).min(1, "Write the question that this answers."),
  text: textInput(5000).min(1, "Write an answer."),
});

const gapTrialSchema = z.strictObject({
  /** What the screens kept out, and why. If there is any, nothing is published. */
  withheld: z.array(z.strictObject({ text: z.string(), reason: z.string() })),
  /** The question that was asked again. */
  question: z.string(),
  /** What a visitor who asks it now gets. Null when something was withheld. */
  reply: replySchema.nullable(),
  answered: z.boolean(),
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
  /** Publishes or edits an answer. The gap closes only if its question is now answered. */
  publish: mutation(gapAnswerSchema, gapResultSchema.extend({ published: z.boolean() })),
  /** Asks again, as after an edit to the notes files, and closes the gap if it is now answered. */
  recheck: mutation(gapIdSchema, gapResultSchema),
  dismiss: mutation(gapIdSchema, gapSchema),
  /** From now on the question is declined. */
  markBoundary: mutation(gapIdSchema, gapSchema),
  /** Opens the gap again: lifts a dismissal or a boundary, or else unpublishes the answer. */
  undo: mutation(gapIdSchema, gapSchema),
};

export type GapStatus = z.infer<typeof gapStatusSchema>;
export type Gap = z.infer<typeof gapSchema>;
export type GapDetail = z.infer<typeof gapDetailSchema>;
export type GapAnswer = z.infer<typeof gapAnswerSchema>;
export type GapTrial = z.infer<typeof gapTrialSchema>;
