import { z } from "zod";

/** What PATS declines to discuss unless the site opens it. */
export const BOUNDARY_TOPICS = [
  "pay",
  "immigration",
  "family",
  "health",
  "age",
  "religion",
  "politics",
  "ethnicity",
  "sexuality",
  "criminal record",
  "home address",
  "personal finances",
] as const;

export type BoundaryTopic = (typeof BOUNDARY_TOPICS)[number];

const phrases = z.array(z.string().trim().min(1).max(200)).max(500);

const boundaryTopic = z.string().trim().toLowerCase().pipe(z.enum(BOUNDARY_TOPICS));

/** What a site adds to the default policy. It can tighten the gates and never loosen them. */
export const policyExtensionSchema = z.strictObject({
  bannedPhrases: phrases.default([]).describe("Phrases that withhold a passage and reject a draft."),
  verbs: z.record(z.string(), z.int().min(1).max(5)).default({}).describe("More verbs for the ladder, by rank."),
  minimumConfidence: z.number().min(0).max(1).optional(),
  boundaries: z.record(z.string(), phrases).default({}).describe("More topics to decline, each with its phrases."),
  openTopics: z
    .array(boundaryTopic)
    .default([])
    .describe("Default boundary topics that the owner is happy to be asked about."),
});

export type PolicyExtension = z.infer<typeof policyExtensionSchema>;
