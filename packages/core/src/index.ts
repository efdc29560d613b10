// `pats/core`: the gate, for use in front of any model.
export {
  type AdjudicationContext,
  type Admitted,
  adjudicate,
  type Candidate,
  candidateSchema,
  type Failure,
  type GateName,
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
export { SiteError } from "./notes/site-error.ts";
export { defaultPolicy, extendPolicy, type Policy, policyExtensionSchema } from "./policy/index.ts";
export { type PromptMessage, promptMessages, promptPrefix, promptTone } from "./prompt/index.ts";
export type { Owner } from "./site/owner.ts";
export type { DialStop, Exchange } from "./turn/index.ts";
