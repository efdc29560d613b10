import { z } from "zod";
import { blockSchema } from "./blocks.ts";
import { COVERAGES } from "./names.ts";

/** What a visitor gets, with the answer as plain text. */
export const replySchema = z.strictObject({
  answer: z.string(),
  coverage: z.enum(COVERAGES),
  /** `excerpt` is the whole passage, and `url` its evidence page. */
  citations: z.array(z.strictObject({ label: z.string(), excerpt: z.string(), url: z.string() })),
});

/** The same reply, with the answer as blocks to render. */
export const blockReplySchema = replySchema.extend({ answer: z.array(blockSchema) });

export type Reply = z.infer<typeof replySchema>;
export type BlockReply = z.infer<typeof blockReplySchema>;
export type Citation = Reply["citations"][number];
