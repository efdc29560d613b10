import { z } from "zod";
import { citation, quotationBlock } from "./quotation-block.ts";

/** `unmet` means that the notes say no. `related` is evidence that no reviewer has confirmed as meeting it. */
export const REQUIREMENT_STATUSES = ["met", "partly", "unmet", "related", "unknown"] as const;
export type RequirementStatus = (typeof REQUIREMENT_STATUSES)[number];
/** Must-haves, the job's duties and nice-to-haves, in the order of the rows. */
export const PRIORITIES = ["must", "duty", "nice"] as const;
export type Priority = (typeof PRIORITIES)[number];

/** How a row looks: its status, or `doubtful` for a `related` row whose passages may well be a no. */
const look = z.enum([...REQUIREMENT_STATUSES, "doubtful"]);
export type Look = z.infer<typeof look>;

/** The verdict on a job description. It comes before any rows. `role` and `names` are the visitor's own words. */
export const postingSummaryBlock = z.strictObject({
  type: z.literal("summary"),
  role: z.string(),
  text: z.string(),
  /** How many rows have each look. */
  tally: z.array(z.strictObject({ look, label: z.string(), count: z.int() })),
  /** What the notes deny, meet in part or lack. */
  lists: z.array(z.strictObject({ look, label: z.string(), names: z.array(z.string()), more: z.int() })),
});

/** One requirement of a job description. `text` is the visitor's own. */
export const requirementBlock = z.strictObject({
  type: z.literal("requirement"),
  text: z.string(),
  status: z.enum(REQUIREMENT_STATUSES),
  citations: z.array(citation),
  /** The heading to list it under, such as "Must-haves". */
  group: z.string(),
  look,
  /** The look in words. */
  label: z.string(),
  /** Years that code worked out from the timeline. */
  note: z.string().optional(),
  /** The cited passages under their headings, with their context. */
  quotations: z.array(quotationBlock),
});
