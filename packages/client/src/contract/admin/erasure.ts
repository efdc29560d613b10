import { z } from "zod";
import { mutation, query } from "../procedure.ts";
import { byIdSchema, instantSchema, okSchema, textInput } from "./common.ts";

/** Something of the owner's that came from the visitor's question, and may hold their words. */
const leftoverSchema = z.strictObject({
  /** Only the owner can edit a notes `file`. The others can be removed with the visitor. */
  kind: z.enum(["answer", "boundary", "file"]),
  path: z.string(),
  /** An answer's heading, a boundary's question, or the visitor's words that a file holds. */
  text: z.string(),
});

const erasurePlanSchema = z.strictObject({
  /** When each other conversation with one of the same contact details began. */
  others: z.array(z.strictObject({ id: z.string(), startedAt: instantSchema })),
  /** From this conversation and the others. */
  leftovers: z.array(leftoverSchema),
});

/** `id` is a conversation's, which is also its lead's. */
export const erasureContract = {
  /** What deleting only this conversation would leave of its visitor. */
  plan: query(byIdSchema, erasurePlanSchema),
  /** Erases the conversations with their leads and gap questions, and removes the leftovers at `paths`. */
  erase: mutation(
    z.strictObject({ ids: z.array(z.guid()).min(1).max(1000), paths: z.array(textInput(200)).max(1000).default([]) }),
    okSchema,
  ),
};

export type Leftover = z.infer<typeof leftoverSchema>;
export type ErasurePlan = z.infer<typeof erasurePlanSchema>;
