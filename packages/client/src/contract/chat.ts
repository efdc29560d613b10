import { z } from "zod";
import { mutation, query } from "./procedure.ts";

const dialStopSchema = z.literal([0, 25, 50, 75, 100]);

export const replySchema = z.strictObject({
  /** Paragraphs, `> ` before a quotation, `_..._` around a joke, `[1]` for a citation. Never HTML. */
  answer: z.string(),
  coverage: z.enum(["full", "partial", "none", "declined", "smalltalk", "unavailable"]),
  citations: z.array(z.strictObject({ label: z.string(), excerpt: z.string(), url: z.string() })),
});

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
  ask: mutation(askSchema, replySchema),
  /** The whole passage behind a citation's `url`, with the owner's links. */
  passage: query(
    z.strictObject({ url: z.string().max(2000) }),
    z.strictObject({ heading: z.string(), text: z.string(), links: z.array(link) }),
  ),
};

export type Reply = z.infer<typeof replySchema>;
export type Ask = z.infer<typeof askSchema>;
export type Profile = z.infer<typeof profileSchema>;
