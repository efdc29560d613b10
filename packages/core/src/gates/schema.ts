import { candidateSchema, type WholeCandidate } from "./candidate.ts";
import type { Gate } from "./gate.ts";

/** Well above any real answer. */
const MOST_SENTENCES = 80;
const MOST_CITATIONS = 20;
const LONGEST_SENTENCE = 4000;
const LONGEST_DRAFT = 20_000;
const LONGEST_ASIDE = 300;

/** Characters that hide or reorder text, and the mark that opens a quotation in a reply's plain form. */
const DISGUISE = /(?![\s\u200c\u200d])[\p{Cc}\p{Cf}]|^\s*>/u;

function findExcess({ sentences, aside }: WholeCandidate): string | undefined {
  if (sentences.length > MOST_SENTENCES) return `more than ${MOST_SENTENCES} sentences`;
  const lengths = sentences.map(({ text }) => text?.length ?? 0);
  if (lengths.some((length) => length > LONGEST_SENTENCE)) return `a sentence of over ${LONGEST_SENTENCE} characters`;
  if (lengths.reduce((sum, length) => sum + length, 0) > LONGEST_DRAFT) return `over ${LONGEST_DRAFT} characters`;
  if (aside && aside.length > LONGEST_ASIDE) return `an aside of over ${LONGEST_ASIDE} characters`;
  const overcites = sentences.some(({ evidence }) => evidence.length > MOST_CITATIONS);
  return overcites ? `a sentence with more than ${MOST_CITATIONS} citations` : undefined;
}

/** The candidate, or why it is too malformed or too large for the other gates to read. */
export function readCandidate(output: unknown): { candidate: WholeCandidate } | { reason: string } {
  const { data, error } = candidateSchema.safeParse(output);
  if (!data) {
    const where = error.issues[0]?.path.join(".");
    return { reason: `The draft is cut short or not in the agreed form${where ? ` (at ${where})` : ""}.` };
  }
  const excess = findExcess(data);
  return excess ? { reason: `The draft is too long: it has ${excess}.` } : { candidate: data };
}

export const schemaGate: Gate = {
  name: "schema",
  checksAside: true,
  checkCandidate: ({ candidate: { coverage, confidence, sentences } }) => {
    const reasons: string[] = [];
    const answers = coverage === "full" || coverage === "partial";
    if (confidence < 0 || confidence > 1)
      reasons.push(`The draft's confidence, ${confidence}, is not between 0 and 1.`);
    if (answers && sentences.length === 0) reasons.push(`The draft calls its coverage "${coverage}" but says nothing.`);
    if (!answers && sentences.length > 0) reasons.push(`The draft calls its coverage "${coverage}" but makes claims.`);
    return reasons;
  },
  checkClaim: ({ text }) => {
    if (text?.trim() === "") return ["is empty"];
    return DISGUISE.test(text ?? "") ? ["has hidden characters, or poses as a quotation"] : [];
  },
};
