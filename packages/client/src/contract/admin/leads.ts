import { z } from "zod";
import { mutation, query } from "../procedure.ts";
import { byIdSchema, instantSchema, okSchema, pageInputSchema, pageOf } from "./common.ts";
import { transcriptTurnSchema } from "./conversations.ts";

const leadStatusSchema = z.enum(["new", "contacted", "closed"]);

const deliverySchema = z.strictObject({
  /** `waiting` needs nothing from the owner; `stuck` may. */
  state: z.enum(["sent", "waiting", "stuck"]),
  /** The reason, in words. */
  detail: z.string(),
  sentAt: instantSchema.nullable(),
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
  /** The visitor's messages that fired it. They outlive the transcript. */
  messages: z.array(z.string()),
  status: leadStatusSchema,
  delivery: deliverySchema,
});

const leadDetailSchema = leadSchema.extend({ transcript: z.array(transcriptTurnSchema) });

export const leadsContract = {
  /** Newest first. */
  list: query(
    pageInputSchema.extend({ status: leadStatusSchema.optional(), unsent: z.boolean().optional() }),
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
