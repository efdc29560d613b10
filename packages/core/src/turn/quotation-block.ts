import { z } from "zod";

/** An index into the reply's `citations`, from 0. */
export const citation = z.int().nonnegative();

/** One passage of a quotation, whole and as the owner wrote it. */
export const quotedPassage = z.strictObject({
  text: z.string(),
  kind: z.enum(["paragraph", "item", "row"]),
  /** How many list items it is nested in. */
  depth: z.int().nonnegative(),
  /**
   * `cited` answers the question. A `lead-in` introduces a list, and is as prominent as the list. `context` is shown
   * in quieter type. The `rest` of the section stays folded until the visitor opens it.
   */
  role: z.enum(["cited", "lead-in", "context", "rest"]),
  /** It introduces an enclosing section. Do not show it under the heading, which could seem to deny it. */
  above: z.boolean().optional(),
  /** Only a cited passage has one. */
  citation: citation.optional(),
  /** The sentences of `text` that answer, when they are not all of it. */
  highlights: z.array(z.string()).optional(),
});

/** The owner's words from one section, in the owner's order. */
export const quotationBlock = z.strictObject({
  type: z.literal("quotation"),
  /** An approved line that leads into the heading, such as "In Ada's own words, under". */
  intro: z.string(),
  /** The heading path, outermost first. It can change the meaning of the text, so show it as prominently. */
  heading: z.array(z.string()),
  passages: z.array(quotedPassage),
  /** Offered as further reading, not as the answer. */
  related: z.boolean(),
});
