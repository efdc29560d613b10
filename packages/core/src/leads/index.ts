export { detectLead, type LeadReason, type LeadSignal } from "./detect-lead.ts";
