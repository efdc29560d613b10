import type { Check, GapStatus, Gate, LeadStatus, TurnLabel } from "@pats/client/contract";

export type Tone = "plain" | "good" | "info" | "warn" | "bad";

export interface Label {
  readonly label: string;
  readonly tone?: Tone;
}

export const OUTCOMES: Record<TurnLabel, Label> = {
  full: { label: "Answered", tone: "good" },
  partial: { label: "Partly answered", tone: "warn" },
  none: { label: "Not in the notes", tone: "warn" },
  declined: { label: "Declined", tone: "info" },
  details: { label: "Left details", tone: "good" },
  smalltalk: { label: "Small talk" },
  blocked: { label: "Blocked", tone: "bad" },
  timeout: { label: "Models not reached", tone: "bad" },
};

export const GAP_STATUSES: Record<GapStatus, Label> = {
  open: { label: "Open", tone: "warn" },
  answered: { label: "Answered", tone: "good" },
  dismissed: { label: "Dismissed" },
  boundary: { label: "Boundary", tone: "info" },
};

export const GAP_VIEWS: Record<GapStatus | "starters" | "checks", Label> = {
  open: { label: "Open" },
  starters: { label: "Starters" },
  answered: { label: "Answered" },
  dismissed: { label: "Dismissed" },
  boundary: { label: "Boundaries" },
  checks: { label: "Checks" },
};

export const UNHELPFUL: Label = { label: "Not helpful", tone: "bad" };

export const CHECK_STATES: Record<Check["state"], Label> = {
  stopped: { label: "No longer answered", tone: "bad" },
  unanswered: { label: "Not answered", tone: "warn" },
  unasked: { label: "Not asked yet" },
  answered: { label: "Answered", tone: "good" },
};

export const LEAD_STATUSES: Record<LeadStatus, Label> = {
  new: { label: "New", tone: "info" },
  contacted: { label: "Contacted" },
  closed: { label: "Closed" },
};

export const LEAD_VIEWS: Record<LeadStatus | "all" | "unsent", Label> = {
  all: { label: "All" },
  ...LEAD_STATUSES,
  unsent: { label: "Unsent" },
};

export const GATES: Record<Gate, Label & { readonly catches: string }> = {
  evidence: { label: "Evidence", catches: "Said what the cited passage does not" },
  "claim-boundary": { label: "Claim boundary", catches: "Made your part sound bigger" },
  confidence: { label: "Confidence", catches: "The model was unsure" },
  schema: { label: "Schema", catches: "Malformed or cut short" },
  safety: { label: "Safety", catches: "Used a banned phrase" },
  pii: { label: "Personal details", catches: "Held contact details or pay" },
};

export const PERIODS: Record<7 | 30 | 90, { label: string }> = {
  7: { label: "7 days" },
  30: { label: "30 days" },
  90: { label: "90 days" },
};

export const keysOf = <Key extends string>(record: Record<Key, unknown>): Key[] => Object.keys(record) as Key[];

export const NOTES_VIEWS = {
  files: { label: "Files" },
  live: { label: "Passages" },
  withheld: { label: "Withheld" },
  history: { label: "History" },
};

export const SETTINGS_VIEWS = {
  you: { label: "You" },
  chat: { label: "Chat" },
  answers: { label: "Answers" },
  keys: { label: "Keys" },
  server: { label: "Server" },
};

export const SET_UP_STEPS = {
  you: { label: "You" },
  cv: { label: "CV" },
  questions: { label: "Questions" },
  keys: { label: "Keys" },
  try: { label: "Try it" },
  install: { label: "Install" },
};
