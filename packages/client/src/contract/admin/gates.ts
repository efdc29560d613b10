import { WITHHOLDINGS, type Withholding } from "@pats/core/turn";
import { z } from "zod";
import { query } from "../procedure.ts";
import { daySchema, gateSchema, instantSchema, pageInputSchema, pageOf, periodSchema, textInput } from "./common.ts";

const gateCountsSchema = z.strictObject({
  /** Provider calls, by what became of them. Each is in exactly one of these four. */
  admitted: z.int(),
  rejected: z.int(),
  failed: z.int(),
  cancelled: z.int(),
  /** Admitted candidates whose wording gave way to quotations. */
  withheld: z.int(),
  /** Rejected candidates by gate. One that failed two gates counts under both. */
  gates: z.record(gateSchema, z.int()),
});

const gateStatsSchema = z.strictObject({
  total: gateCountsSchema,
  providers: z.array(gateCountsSchema.extend({ provider: z.string() })),
  /** Every day of the period, oldest first. */
  days: z.array(gateCountsSchema.extend({ day: daySchema, rejectedByProvider: z.record(z.string(), z.int()) })),
});

const failureSchema = z.strictObject({ gate: gateSchema, reason: z.string() });

const blockedDraftSchema = z.strictObject({
  id: z.string(),
  conversationId: z.string(),
  createdAt: instantSchema,
  provider: z.string(),
  model: z.string(),
  question: z.string(),
  /** Why wording that passed the gates was not shown. Null for a draft that a gate rejected. */
  withheld: z.enum(Object.keys(WITHHOLDINGS) as Withholding[]).nullable(),
  /** Failures of the candidate as a whole. */
  failures: z.array(failureSchema),
  sentences: z.array(
    z.strictObject({
      /** Null where the provider asked for a quotation. */
      text: z.string().nullable(),
      /** The cited passages, as they stood then. */
      evidence: z.array(z.strictObject({ heading: z.string(), text: z.string() })),
      /** Empty unless this sentence offended. */
      failures: z.array(failureSchema),
    }),
  ),
});

const statsInputSchema = periodSchema.extend({ provider: textInput(50).optional() });

export const gatesContract = {
  /** `provider` narrows `total` and `days`. */
  stats: query(statsInputSchema, gateStatsSchema),
  /** The drafts behind a bar, newest first. `day` takes the place of `days`. */
  blocked: query(
    pageInputSchema.extend({
      ...statsInputSchema.shape,
      day: daySchema.optional(),
      gate: gateSchema.optional(),
      /** Lists withheld wording in place of rejected drafts. */
      withheld: z.boolean().default(false),
    }),
    pageOf(blockedDraftSchema),
  ),
};

export type GateCounts = z.infer<typeof gateCountsSchema>;
export type GateStats = z.infer<typeof gateStatsSchema>;
export type BlockedDraft = z.infer<typeof blockedDraftSchema>;
