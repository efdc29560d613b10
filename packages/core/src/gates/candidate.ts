import { z } from "zod";

// The sentences come first, so that a model judges its coverage after writing them.
const fields = z.strictObject({
  sentences: z.array(z.strictObject({ text: z.string().nullable(), evidence: z.array(z.string()) })),
  missing: z.array(z.string()),
  subject: z.string().nullable(),
  aside: z.string().nullable(),
  coverage: z.enum(["full", "partial", "none", "boundary", "smalltalk"]),
  confidence: z.number(),
});

export type WholeCandidate = z.infer<typeof fields>;
/** A model's draft. A sentence whose `text` is null asks for its passages to be quoted. */
export type Candidate = Omit<WholeCandidate, "missing" | "subject" | "aside"> & Partial<WholeCandidate>;

const hasCoverage = z.looseObject({ coverage: z.string().toLowerCase() });

/**
 * The output format to ask a model for. Vendors want every field required and no bounds, and may change an enum's
 * letter case, so the optional fields are filled in here and the `schema` gate checks ranges.
 */
export const candidateSchema: z.ZodType<WholeCandidate> = z.preprocess((output) => {
  const given = hasCoverage.safeParse(output).data;
  if (!given) return output;
  return { ...given, missing: given.missing ?? [], subject: given.subject ?? null, aside: given.aside ?? null };
}, fields);
