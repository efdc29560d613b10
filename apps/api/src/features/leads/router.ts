import { adminContract, type Routes } from "@pats/client/contract";
import { implement, OK } from "../../platform/http/implement.ts";
import { ownerProcedure } from "../auth/guards.ts";
import { eraseConversation } from "../erasure/erase.ts";
import { sendLeadNow, setLeadStatus } from "./change-lead.ts";
import { listLeads, readLeadDetail } from "./read-leads.ts";

export const leadsRouter: Routes<typeof adminContract.leads> = implement(ownerProcedure, adminContract.leads, {
  list: ({ app }, input) => listLeads(app, input),
  get: ({ app }, { id }) => readLeadDetail(app, id),
  setStatus: ({ app }, { id, status }) => setLeadStatus(app, id, status),
  sendNow: ({ app }, { id }) => sendLeadNow(app, id),
  sendTest: ({ app }) => app.mailer.sendTest(),
  // A lead's id is its conversation's.
  delete: ({ app }, { id }) => eraseConversation(app.db, id).then(() => OK),
});
