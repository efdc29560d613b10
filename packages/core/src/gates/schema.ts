import { z } from "zod";
import { type Candidate, candidateSchema } from "../adjudicator/candidate.ts";
import type { Gate } from "./gate.ts";

/** Well above any real answer, or any posting's list of requirements. */
const MOST_SENTENCES = 80;
const MOST_CITATIONS = 20;
const LONGEST_SENTENCE = 4000;
const LONGEST_DRAFT = 20_000;

// Vendors do not promise to keep an enum's letter case.
const anyCase = candidateSchema.extend({ coverage: z.string().toLowerCase().pipe(candidateSchema.shape.coverage) });

function findExcess({ sentences }: Candidate): string | undefined {
  if (sentences.length > MOST_SENTENCES) return `more than ${MOST_SENTENCES} sentences`;
  const lengths = sentences.map(({ text }) => text?.length ?? 0);
  if (lengths.some((length) => length > LONGEST_SENTENCE)) return `a sentence of over ${LONGEST_SENTENCE} characters`;
  if (lengths.reduce((sum, length) => sum + length, 0) > LONGEST_DRAFT) return `over ${LONGEST_DRAFT} characters`;
  const overcites = sentences.some(({ evidence }) => evidence.length > MOST_CITATIONS);
  return overcites ? `a sentence with more than ${MOST_CITATIONS} citations` : undefined;
}

/** The candidate, or why it is too malformed or too large for the other gates to read. */
export function readCandidate(output: unknown): { candidate: Candidate } | { reason: string } {
  const { data, error } = anyCase.safeParse(output);
  if (!data) {
    const where = error.issues[0]?.path.join(".");
    return { reason: `The draft is cut short or not in the agreed form${where ? ` (at ${where})` : ""}.` };
  }
  const excess = findExcess(data);
  return excess ? { reason: `The draft is too long: it has ${excess}.` } : { candidate: data };
}

export const schemaGate: Gate = {
  name: "schema",
  checkCandidate: ({ candidate: { coverage, confidence, sentences } }) => {
    const reasons: string[] = [];
    const answers = coverage === "full" || coverage === "partial";
    if (confidence < 0 || confidence > 1)
      reasons.push(`The draft's confidence, ${confidence}, is not between 0 and 1.`);
    if (answers && sentences.length === 0) reasons.push(`The draft calls its coverage "${coverage}" but says nothing.`);
    if (!answers && sentences.length > 0) reasons.push(`The draft calls its coverage "${coverage}" but makes claims.`);
    return reasons;
  },
  checkClaim: ({ text }) => (text?.trim() === "" ? ["is empty"] : []),
};
