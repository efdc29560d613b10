import { z } from "zod";
import { mutation, query } from "../procedure.ts";
import { byIdSchema, instantSchema, okSchema, pageInputSchema, pageOf, textInput } from "./common.ts";
import { transcriptTurnSchema } from "./conversations.ts";

const leadStatusSchema = z.enum(["new", "contacted", "closed"]);

const deliverySchema = z.strictObject({
  /** `waiting` needs nothing from the owner; `stuck` may. `skipped`: the lead was closed first. */
  state: z.enum(["sent", "waiting", "stuck", "skipped"]),
  /** The reason, in words. */
  detail: z.string(),
  sentAt: instantSchema.nullable(),
  /** Whether `sendNow` has something to send, and a way to send it. */
  canSend: z.boolean(),
});

const leadSchema = z.strictObject({
  id: z.string(),
  createdAt: instantSchema,
  /** Null once the transcript has expired. */
  conversationId: z.string().nullable(),
  /** Why it fired, in words. */
  reasons: z.array(z.string()),
  /** The visitor's text. */
  contacts: z.array(z.string()),
  /** The latest email address among them, or else the latest of them. */
  mainContact: z.string().nullable(),
  /** The visitor's messages that fired it. They outlive the transcript. */
  messages: z.array(z.string()),
  /** The job title of the visitor's latest posting, and how the notes compare with it. */
  role: z.string().nullable(),
  summary: z.string().nullable(),
  status: leadStatusSchema,
  delivery: deliverySchema,
});

const leadDetailSchema = leadSchema.extend({
  transcript: z.array(transcriptTurnSchema),
  /** Those of `messages` that are not in the transcript: a limit refused them, or it has expired. */
  unanswered: z.array(z.string()),
});

export const leadsContract = {
  /** Newest first. */
  list: query(
    pageInputSchema.extend({
      status: leadStatusSchema.optional(),
      unsent: z.boolean().optional(),
      /** Words, or a phone number in any format. */
      search: textInput(200).optional(),
    }),
    pageOf(leadSchema),
  ),
  get: query(byIdSchema, leadDetailSchema),
  setStatus: mutation(byIdSchema.extend({ status: leadStatusSchema }), leadSchema),
  /** Sends a waiting lead or retries a stuck one. Its `delivery` says how that went. */
  sendNow: mutation(byIdSchema, leadSchema),
  sendTest: mutation(z.strictObject({}), z.strictObject({ ok: z.boolean(), detail: z.string() })),
  /** Erases the lead and its conversation. */
  delete: mutation(byIdSchema, okSchema),
};

export type LeadStatus = z.infer<typeof leadStatusSchema>;
export type Delivery = z.infer<typeof deliverySchema>;
export type Lead = z.infer<typeof leadSchema>;
export type LeadDetail = z.infer<typeof leadDetailSchema>;
