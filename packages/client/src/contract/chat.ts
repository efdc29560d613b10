import { blockReplySchema, DIAL_STOPS, replySchema } from "@pats/core/turn";
import { z } from "zod";
import { mutation, query } from "./procedure.ts";

export { replySchema };

const dialStopSchema = z.literal(DIAL_STOPS);

const askSchema = z.strictObject({
  conversation: z.string().min(1).max(100),
  question: z.string().trim().min(1, "The question is empty."),
  humor: dialStopSchema.optional(),
  conciseness: dialStopSchema.optional(),
  /** Repeat it on a retry, and the first reply comes back in place of a second turn. */
  requestId: z.string().min(1).max(100).optional(),
});

const link = z.strictObject({ label: z.string(), url: z.string() });

const profileSchema = z.strictObject({
  owner: z.strictObject({ name: z.string(), email: z.string(), links: z.array(link) }),
  greeting: z.string(),
  prompts: z.array(z.strictObject({ audience: z.string(), questions: z.array(z.string()) })),
  dials: z.strictObject({ humor: dialStopSchema, conciseness: dialStopSchema }),
  messageCharacters: z.number(),
});

export const chatContract = {
  /** What a chat shows before the first question. */
  profile: query(z.void(), profileSchema),
  start: mutation(z.strictObject({}), z.strictObject({ conversation: z.string() })),
  /** A reply as blocks to render. */
  reply: mutation(askSchema, blockReplySchema),
  /** The same reply as plain text. */
  ask: mutation(askSchema, replySchema),
  /** A few questions that the notes can answer, and that this conversation has not asked. */
  next: query(askSchema.pick({ conversation: true }), z.strictObject({ questions: z.array(z.string()) })),
  /** Tells the owner that the reply to this `requestId` did not help. */
  unhelpful: mutation(askSchema.pick({ conversation: true, requestId: true }).required(), z.void()),
  /** A page to forward, on the last posting up to this reply or else on the owner. `url` is relative without `publicUrl`. */
  brief: mutation(askSchema.pick({ conversation: true, requestId: true }), z.strictObject({ url: z.string() })),
  /** The whole passage behind a citation's `url`, with the owner's links. */
  passage: query(
    z.strictObject({ url: z.string().max(2000) }),
    z.strictObject({ heading: z.string(), text: z.string(), links: z.array(link) }),
  ),
};

export type { BlockReply, Reply } from "@pats/core/turn";
export type Ask = z.infer<typeof askSchema>;
export type Profile = z.infer<typeof profileSchema>;
