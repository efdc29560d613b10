import { checksContract } from "./checks.ts";
import { conversationsContract } from "./conversations.ts";
import { editsContract } from "./edits.ts";
import { erasureContract } from "./erasure.ts";
import { gapsContract } from "./gaps.ts";
import { gatesContract } from "./gates.ts";
import { installContract } from "./install.ts";
import { leadsContract } from "./leads.ts";
import { notesContract } from "./notes.ts";
import { overviewContract } from "./overview.ts";
import { briefsContract, postingsContract } from "./postings.ts";
import { settingsContract } from "./settings.ts";
import { setupContract } from "./setup.ts";

export * from "./auth.ts";
export * from "./checks.ts";
export { type Gate, gateSchema, type Outcome, outcomeSchema, type Page, type PageInput } from "./common.ts";
export * from "./constants.ts";
export * from "./conversations.ts";
export * from "./edits.ts";
export * from "./erasure.ts";
export * from "./gaps.ts";
export * from "./gates.ts";
export * from "./install.ts";
export * from "./leads.ts";
export * from "./notes.ts";
export * from "./overview.ts";
export * from "./postings.ts";
export * from "./settings.ts";
export * from "./setup.ts";

/** Every procedure here needs the owner's sign-in. */
export const adminContract = {
  overview: overviewContract,
  gaps: gapsContract,
  checks: checksContract,
  notes: notesContract,
  leads: leadsContract,
  postings: postingsContract,
  briefs: briefsContract,
  gates: gatesContract,
  conversations: conversationsContract,
  erasure: erasureContract,
  install: installContract,
  edits: editsContract,
  settings: settingsContract,
  setup: setupContract,
};
