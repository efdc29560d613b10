import { claimBoundaryGate } from "./claim-boundary.ts";
import { confidenceGate } from "./confidence.ts";
import { evidenceGate } from "./evidence.ts";
import type { Gate } from "./gate.ts";
import { piiGate } from "./pii.ts";
import { safetyGate } from "./safety.ts";
import { schemaGate } from "./schema.ts";

export { type Candidate, candidateSchema } from "./candidate.ts";
export type { Claim, Gate, Submission } from "./gate.ts";
export { evidenceById, tokensOfEvidence } from "./read-evidence.ts";
export { readCandidate } from "./schema.ts";

export const GATES: readonly Gate[] = [
  schemaGate,
  evidenceGate,
  safetyGate,
  piiGate,
  claimBoundaryGate,
  confidenceGate,
];
