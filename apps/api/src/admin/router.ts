import { adminContract as contract, type Routes } from "@pats/client/contract";
import { ownerProcedure } from "../auth/guards.ts";
import { implement, OK } from "../http/implement.ts";
import { eraseConversation } from "../storage/erase.ts";
import { listConversations } from "./conversations/list-conversations.ts";
import { readConversation } from "./conversations/read-conversation.ts";
import { previewAnswer, publishAnswer, recheckGap } from "./gaps/answer-gap.ts";
import { closeGap, undoGap } from "./gaps/change-gap.ts";
import { listGaps, readGapDetail } from "./gaps/read-gaps.ts";
import { listStarters } from "./gaps/starters.ts";
import { readGateStats } from "./gates/gate-stats.ts";
import { listBlocked } from "./gates/list-blocked.ts";
import { readInstall } from "./install/read-install.ts";
import { sendLeadNow, setLeadStatus } from "./leads/change-lead.ts";
import { listLeads, readLeadDetail } from "./leads/read-leads.ts";
import { listPassages, summariseNotes } from "./notes/read-notes.ts";
import { readAttention } from "./overview/read-attention.ts";
import { readOverview } from "./overview/read-overview.ts";
import { pageOfArray } from "./paging.ts";

export const adminRouter: Routes<typeof contract> = {
  overview: implement(ownerProcedure, contract.overview, {
    get: ({ app }, { days }) => readOverview(app, days),
    attention: ({ app }) => readAttention(app),
  }),
  gaps: implement(ownerProcedure, contract.gaps, {
    list: ({ app }, input) => listGaps(app, input),
    starters: ({ app }) => listStarters(app),
    get: ({ app }, { id }) => readGapDetail(app, id),
    preview: ({ app }, answer) => previewAnswer(app, answer),
    publish: ({ app }, answer) => publishAnswer(app, answer),
    recheck: ({ app }, { id }) => recheckGap(app, id),
    dismiss: ({ app }, { id }) => closeGap(app, id, "dismissed"),
    markBoundary: ({ app }, { id }) => closeGap(app, id, "boundary"),
    undo: ({ app }, { id }) => undoGap(app, id),
  }),
  notes: implement(ownerProcedure, contract.notes, {
    summary: ({ app }) => summariseNotes(app),
    passages: ({ app }, input) => listPassages(app, input),
    withheld: ({ app }, input) => pageOfArray(app.site.current.withheld, input),
  }),
  leads: implement(ownerProcedure, contract.leads, {
    list: ({ app }, input) => listLeads(app, input),
    get: ({ app }, { id }) => readLeadDetail(app, id),
    setStatus: ({ app }, { id, status }) => setLeadStatus(app, id, status),
    sendNow: ({ app }, { id }) => sendLeadNow(app, id),
    sendTest: ({ app }) => app.mailer.sendTest(),
    // A lead's id is its conversation's.
    delete: ({ app }, { id }) => eraseConversation(app.db, id).then(() => OK),
  }),
  gates: implement(ownerProcedure, contract.gates, {
    stats: ({ app }, input) => readGateStats(app, input),
    blocked: ({ app }, input) => listBlocked(app, input),
  }),
  conversations: implement(ownerProcedure, contract.conversations, {
    list: ({ app }, input) => listConversations(app, input),
    get: ({ app }, { id }) => readConversation(app, id),
    delete: ({ app }, { id }) => eraseConversation(app.db, id).then(() => OK),
  }),
  install: implement(ownerProcedure, contract.install, {
    get: ({ app, request }) => readInstall(app, request),
  }),
};
