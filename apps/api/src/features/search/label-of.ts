import type { TurnLabel } from "@pats/client/contract";
import { findContactDetails } from "@pats/core/contact";

/** A turn's outcome, with a visitor who only left contact details told apart from small talk. */
export function labelOf({ outcome, question }: { outcome: string; question: string }): TurnLabel {
  return outcome === "smalltalk" && findContactDetails(question).length > 0 ? "details" : (outcome as TurnLabel);
}
