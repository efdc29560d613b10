export { detectLead, type LeadReason, type LeadSignal } from "./detect-lead.ts";
export { saysHiring } from "./hiring.ts";
export { asksToMeet } from "./meeting.ts";
