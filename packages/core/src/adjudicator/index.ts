export { type AdjudicationContext, adjudicate } from "./adjudicate.ts";
export { type Candidate, candidateSchema } from "./candidate.ts";
export { type CheckResult, checkLine } from "./check-line.ts";
export type * from "./verdict.ts";
