import type { LeadReason } from "@pats/core/leads";

const WORDS: Record<LeadReason, string> = {
  email: "Left an email address",
  phone: "Left a phone number",
  linkedin: "Left a LinkedIn profile",
  scheduling: "Left a scheduling link",
  handle: "Left a messaging handle",
  hiring: "Said they are hiring",
  meeting: "Asked to meet",
  posting: "Pasted a job description",
};

/** Why a lead fired, for its owner. */
export function describeReasons(reasons: readonly string[]): string[] {
  return reasons.map((reason) => WORDS[reason as LeadReason] ?? reason);
}
