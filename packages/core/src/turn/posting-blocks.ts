import { z } from "zod";

/** `unmet` means that the notes say no. `related` is evidence that no reviewer has confirmed as meeting it. */
export const REQUIREMENT_STATUSES = ["met", "partly", "unmet", "related", "unknown"] as const;
export type RequirementStatus = (typeof REQUIREMENT_STATUSES)[number];

/** The verdict on a job description. It comes before the rows. */
export const postingSummaryBlock = z.strictObject({ type: z.literal("summary"), text: z.string() });

/** One requirement of a job description. `text` is the visitor's own. */
export const requirementBlock = z.strictObject({
  type: z.literal("requirement"),
  text: z.string(),
  status: z.enum(REQUIREMENT_STATUSES),
  /** Indexes into the reply's `citations`, from 0. */
  citations: z.array(z.int().nonnegative()),
});
