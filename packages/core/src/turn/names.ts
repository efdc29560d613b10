// The fixed sets that the API, the widget and the console share.

export const DIAL_STOPS = [0, 25, 50, 75, 100] as const;
export type DialStop = (typeof DIAL_STOPS)[number];

export const GATE_NAMES = ["schema", "evidence", "safety", "pii", "claim-boundary", "confidence"] as const;
export type GateName = (typeof GATE_NAMES)[number];

/** What a visitor is told about a reply. */
export const COVERAGES = ["full", "partial", "none", "declined", "smalltalk", "unavailable"] as const;
export type Coverage = (typeof COVERAGES)[number];

/** The coverage, with `unavailable` told apart: the gates `blocked` every draft, or none arrived before the `timeout`. */
export const OUTCOMES = ["full", "partial", "none", "declined", "smalltalk", "blocked", "timeout"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Why wording that passed the gates was replaced by quotations, in the owner's words. */
export const WITHHOLDINGS = {
  unsupported: "The reviewer did not find it in your notes, or found it misleading.",
  "review-failed": "The reviewer gave no verdict in time.",
  "no-reviewer": "The model that would review it has not passed the exam.",
  "quotes-only": "Your site shows only your own words.",
} as const;
export type Withholding = keyof typeof WITHHOLDINGS;
