import { z } from "zod";
import { mutation, query } from "../procedure.ts";
import { byIdSchema, instantSchema, okSchema, pageInputSchema, pageOf, textInput } from "./common.ts";

const byKeySchema = z.strictObject({ key: z.string().regex(/^[\w-]{1,64}$/) });

/** Something that postings ask for and the notes lack. `term` and `requirement` are a visitor's words. */
const postingTermSchema = byKeySchema.extend({
  term: z.string(),
  /** One of the requirements that named it. */
  requirement: z.string(),
  postings: z.int(),
  lastAskedAt: instantSchema,
});

export const postingsContract = {
  /** The most asked for first. A term leaves the list once the notes have it. */
  terms: query(z.strictObject({ dismissed: z.boolean().default(false) }), z.array(postingTermSchema)),
  /** Adds to the notes. Both the heading and the text are public. */
  answer: mutation(
    byKeySchema.extend({
      heading: textInput(200).min(1, "Write a heading."),
      text: textInput(5000).min(1, "Write an answer."),
    }),
    okSchema,
  ),
  dismiss: mutation(byKeySchema.extend({ dismissed: z.boolean() }), okSchema),
};

const briefSchema = byIdSchema.extend({
  conversationId: z.guid(),
  /** The posting's job title in the visitor's words, or "". Null for a brief without a posting. */
  role: z.string().nullable(),
  /** Opening this address is not counted. */
  previewUrl: z.string(),
  state: z.enum(["live", "expired", "revoked"]),
  createdAt: instantSchema,
  expiresAt: instantSchema,
  opens: z.int(),
  lastOpenedAt: instantSchema.nullable(),
});

export const briefsContract = {
  list: query(pageInputSchema, pageOf(briefSchema)),
  revoke: mutation(byIdSchema.extend({ revoked: z.boolean() }), okSchema),
};

export type PostingTerm = z.infer<typeof postingTermSchema>;
export type Brief = z.infer<typeof briefSchema>;
