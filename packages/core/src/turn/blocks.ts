import { z } from "zod";
import { postingSummaryBlock, requirementBlock } from "./posting-blocks.ts";
import { citation, quotationBlock, type quotedPassage } from "./quotation-block.ts";

/** One piece of a reply. Every string in it is plain text, never markup. */
export const blockSchema = z.discriminatedUnion("type", [
  /** The assistant's wording of the notes: sentences that a reviewer passed, or dates that code worked out. */
  z.strictObject({
    type: z.literal("answer"),
    layout: z.enum(["prose", "list"]),
    sentences: z.array(z.strictObject({ text: z.string(), citations: z.array(citation) })),
  }),
  quotationBlock,
  /** An approved line, which says nothing about the owner. */
  z.strictObject({ type: z.literal("line"), text: z.string() }),
  z.strictObject({ type: z.literal("joke"), text: z.string() }),
  /** How to reach the owner. `text` may be an offer to pass on the visitor's address. */
  z.strictObject({
    type: z.literal("contact"),
    text: z.string(),
    email: z.string(),
    links: z.array(z.strictObject({ label: z.string(), url: z.string() })),
  }),
  /** Always last. `text` is the refusal sentence, and `missing` names what the notes lack, in a sentence. */
  z.strictObject({ type: z.literal("gap"), missing: z.string().optional(), text: z.string() }),
  /** No answer could be given this time. The same question is worth asking again. */
  z.strictObject({ type: z.literal("unavailable"), text: z.string() }),
  postingSummaryBlock,
  requirementBlock,
]);

export type Block = z.infer<typeof blockSchema>;
export type BlockOf<Type extends Block["type"]> = Extract<Block, { type: Type }>;
export type QuotedPassage = z.infer<typeof quotedPassage>;
