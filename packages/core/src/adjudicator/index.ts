export { type Candidate, candidateSchema } from "../gates/index.ts";
export { type AdjudicationContext, adjudicate } from "./adjudicate.ts";
export { checkLine } from "./check-line.ts";
export type * from "./verdict.ts";
