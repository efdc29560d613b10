import { z } from "zod";
import { query } from "../procedure.ts";
import { daySchema, instantSchema, outcomeSchema, periodSchema } from "./common.ts";

const outcomeCountsSchema = z.record(outcomeSchema, z.int());

const providerHealthSchema = z.strictObject({
  provider: z.string(),
  model: z.string(),
  /** `unused`: no call has finished yet. */
  state: z.enum(["working", "failing", "unused"]),
  /** In plain words, such as "key rejected". */
  detail: z.string(),
  lastCallAt: instantSchema.nullable(),
  /** Its standing as a reviewer. Null when no wording is reviewed. */
  exam: z.strictObject({ state: z.enum(["passed", "failed", "running", "waiting"]), detail: z.string() }).nullable(),
});

const overviewSchema = z.strictObject({
  conversations: z.int(),
  turns: z.int(),
  leads: z.int(),
  outcomes: outcomeCountsSchema,
  /** Full answers, from 0 to 1, among turns that were neither small talk nor declined. Null if there were none. */
  answeredShare: z.number().nullable(),
  /** Of the period's latest 1,000 turns. */
  latency: z.strictObject({ medianMs: z.number(), p95Ms: z.number() }).nullable(),
  cacheHits: z.int(),
  spend: z.strictObject({
    todayUsd: z.number(),
    dailyBudgetUsd: z.number(),
    periodUsd: z.number(),
    /** Whether replies come from the notes alone until midnight UTC. */
    budgetSpent: z.boolean(),
  }),
  providers: z.array(providerHealthSchema),
  /** Every day of the period, oldest first. */
  days: z.array(
    z.strictObject({
      day: daySchema,
      conversations: z.int(),
      turns: z.int(),
      outcomes: outcomeCountsSchema,
      spendUsd: z.number(),
    }),
  ),
});

const attentionSchema = z.strictObject({
  ownerName: z.string(),
  openGaps: z.int(),
  /** Kept questions and suggested prompts that are no longer answered. */
  stoppedChecks: z.int(),
  newLeads: z.int(),
  stuckLeads: z.int(),
  budgetSpent: z.boolean(),
  notesProblem: z.string().nullable(),
  failingProviders: z.array(providerHealthSchema),
  /** Every vendor that the server can use, with a key or not, by name. */
  vendors: z.record(z.string(), z.strictObject({ label: z.string() })),
});

export const overviewContract = {
  get: query(periodSchema, overviewSchema),
  /** What every page shows in its badges and banners. */
  attention: query(z.void(), attentionSchema),
};

export type ProviderHealth = z.infer<typeof providerHealthSchema>;
export type Overview = z.infer<typeof overviewSchema>;
export type Attention = z.infer<typeof attentionSchema>;
