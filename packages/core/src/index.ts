// `pats/core`: the gates and the reviewer's prompt, for use in front of any model.
export {
  type AdjudicationContext,
  type Admitted,
  adjudicate,
  type Candidate,
  candidateSchema,
  type Failure,
  type Rejected,
  type Ruling,
  type Shown,
  type Verdict,
} from "./adjudicator/index.ts";
export {
  buildManifest,
  type Evidence,
  type Manifest,
  type NoteFile,
  type Passage,
  type Withheld,
} from "./notes/index.ts";
export { defaultPolicy, extendPolicy, type Policy, policyExtensionSchema } from "./policy/index.ts";
export { type PromptMessage, promptMessages, promptPrefix, promptTone } from "./prompt/index.ts";
export {
  EXAM_CASES,
  EXAM_NOTES,
  markExam,
  type Review,
  reviewMessages,
  reviewPrefix,
  reviewSchema,
} from "./review/index.ts";
export { SiteError } from "./site/index.ts";
export type { Owner } from "./site/owner.ts";
export type { DialStop, Exchange, GateName, Statement, Wording } from "./turn/index.ts";
