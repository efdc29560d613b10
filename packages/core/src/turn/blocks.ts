import { z } from "zod";
import { postingSummaryBlock, requirementBlock } from "./posting-blocks.ts";

/** An index into the reply's `citations`, from 0. */
const citation = z.int().nonnegative();

/** One passage of a quotation, whole and as the owner wrote it. */
const quotedPassage = z.strictObject({
  text: z.string(),
  kind: z.enum(["paragraph", "item", "row"]),
  /** How many list items it is nested in. */
  depth: z.int().nonnegative(),
  /**
   * `cited` answers the question. A `lead-in` introduces a list, and is as prominent as the list. `context` is shown
   * in quieter type. The `rest` of the section stays folded until the visitor opens it.
   */
  role: z.enum(["cited", "lead-in", "context", "rest"]),
  /** Only a cited passage has one. */
  citation: citation.optional(),
  /** The sentences of `text` that answer, when they are not all of it. */
  highlights: z.array(z.string()).optional(),
});

/** One piece of a reply. Every string in it is plain text, never markup. */
export const blockSchema = z.discriminatedUnion("type", [
  /** The assistant's wording of the notes: sentences that a reviewer passed, or dates that code worked out. */
  z.strictObject({
    type: z.literal("answer"),
    layout: z.enum(["prose", "list"]),
    sentences: z.array(z.strictObject({ text: z.string(), citations: z.array(citation) })),
  }),
  /** The owner's words from one section, in the owner's order. */
  z.strictObject({
    type: z.literal("quotation"),
    /** An approved line that leads into the heading, such as "In Ada's own words, under". */
    intro: z.string(),
    /** The heading path, outermost first. It can change the meaning of the text, so show it as prominently. */
    heading: z.array(z.string()),
    passages: z.array(quotedPassage),
    /** Offered as further reading, not as the answer. */
    related: z.boolean(),
  }),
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
