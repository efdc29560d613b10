import { z } from "zod";

/** What a provider returns. It has no bounds, because vendors reject them: the `schema` gate checks ranges. */
export const candidateSchema = z.strictObject({
  coverage: z.enum(["full", "partial", "none", "boundary", "smalltalk"]),
  confidence: z.number(),
  sentences: z.array(z.strictObject({ text: z.string().nullable(), evidence: z.array(z.string()) })),
});

export type Candidate = z.infer<typeof candidateSchema>;
