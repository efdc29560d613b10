import { findContactDetails } from "../contact/index.ts";
import { saysHiring } from "./hiring.ts";

/** Why a lead fired. The turn adds "posting". */
export type LeadReason = "email" | "phone" | "linkedin" | "scheduling" | "handle" | "hiring" | "posting";

export interface LeadSignal {
  readonly reasons: LeadReason[];
  /** The ways to reach the visitor, in their usual spelling where that is certain. */
  readonly contacts: string[];
}

/** A lead is a way to reach the visitor, or their own word that they are hiring. */
export function detectLead(message: string): LeadSignal | undefined {
  const reasons = new Set<LeadReason>();
  const contacts = new Set<string>();
  for (const { kind, value } of findContactDetails(message)) {
    if (kind === "address") continue;
    reasons.add(kind);
    contacts.add(value);
  }
  if (saysHiring(message)) reasons.add("hiring");
  return reasons.size > 0 ? { reasons: [...reasons], contacts: [...contacts] } : undefined;
}
