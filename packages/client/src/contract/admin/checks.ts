import { z } from "zod";
import { mutation, query } from "../procedure.ts";
import { instantSchema, okSchema, outcomeSchema } from "./common.ts";
import { trialSchema } from "./gaps.ts";

const checkSchema = z.strictObject({
  id: z.int(),
  question: z.string(),
  /** Whether the owner kept it. If not, it is a suggested prompt. */
  kept: z.boolean(),
  /** The turn that it was kept from. */
  turnId: z.string().nullable(),
  /** `stopped` was once answered in full, and `unanswered` never was. */
  state: z.enum(["stopped", "unanswered", "unasked", "answered"]),
  outcome: outcomeSchema.nullable(),
  /** When it was last answered in full. */
  answeredAt: instantSchema.nullable(),
  /** The notes or the models have changed since it was last asked. */
  due: z.boolean(),
});

const checkIdSchema = z.strictObject({ id: z.int32() });

/** Questions that are asked again whenever the notes or the models change. */
export const checksContract = {
  /** Kept questions and suggested prompts. Those that stopped being answered come first. */
  list: query(z.void(), z.array(checkSchema)),
  /** Keeps a turn's question and asks it, which may call a provider. */
  keep: mutation(z.strictObject({ turnId: z.guid() }), okSchema),
  /** Asks now, which may call a provider. */
  ask: mutation(checkIdSchema, trialSchema),
  remove: mutation(checkIdSchema, okSchema),
};

export type Check = z.infer<typeof checkSchema>;
