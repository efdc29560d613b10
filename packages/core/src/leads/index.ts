export { detectLead, type LeadReason, type LeadSignal } from "./detect-lead.ts";
export { asksToMeet } from "./meeting.ts";
