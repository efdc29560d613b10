import type { DialStop } from "./names.ts";
import type { Priority, RequirementStatus } from "./posting-blocks.ts";

/** Honesty is absent on purpose: it is not a setting. */
export interface Dials {
  readonly humor: DialStop;
  readonly conciseness: DialStop;
}

/** An earlier turn as providers see it. */
export interface Exchange {
  /** Without contact details. */
  readonly question: string;
  /** What was shown about the owner, without voice lines or the refusal sentence. */
  readonly said: string;
  /** The ids of the passages cited, in order. */
  readonly evidence: readonly string[];
}

export type SmallTalk =
  "greeting" | "thanks" | "goodbye" | "about-bot" | "reach-owner" | "meet" | "resume" | "details-left" | "other";

/** A sentence in the assistant's wording, and the ids of the passages that it rests on. */
export interface Statement {
  readonly text: string;
  readonly evidence: readonly string[];
}

/** A passage to show in the owner's words. */
export interface Quote {
  /** Its id. */
  readonly passage: string;
  /** The sentences of it that answer, exactly as written. */
  readonly highlights?: readonly string[];
  /** Offered as further reading, not as the answer. */
  readonly related?: boolean;
}

/** Everything that the assistant would say in words that are not the owner's. */
export interface Wording {
  readonly statements: readonly Statement[];
  /** What the notes lack, as short phrases from the visitor's message. */
  readonly missing: readonly string[];
  /** A model's joke, which says nothing about the owner. */
  readonly aside?: string | undefined;
}

/** What the notes say to a question. */
export interface Found extends Wording {
  readonly outcome: "full" | "partial" | "none";
  /** How to set out the statements. Prose by default. */
  readonly layout?: "prose" | "list";
  readonly quotes: readonly Quote[];
  /** A model read all the notes. Otherwise they were searched, and a miss proves nothing about them. */
  readonly byModel?: true;
  /** A model's name for what the notes lack, for the owner alone. */
  readonly subject?: string | undefined;
}

/** One thing that a job description asks for. `text` is the visitor's own. */
export interface Asked {
  readonly text: string;
  readonly priority: Priority;
}

/** A job description, reduced to what it asks of a person. */
export interface Posting<Row extends Asked = Asked> {
  /** The job's title in the visitor's words, or "". */
  readonly role: string;
  readonly requirements: readonly Row[];
  /** How many more requirements there were than one reply compares. */
  readonly unread: number;
}

export interface Requirement extends Asked {
  readonly status: RequirementStatus;
  /** The ids of the passages that it rests on, the best first. */
  readonly evidence: readonly string[];
  /** What code worked out from the timeline. */
  readonly note?: string | undefined;
  /** It is only `related`, and its passages may well deny it. */
  readonly doubtful?: boolean;
  /** It is `unknown` on the word of two models that read all the notes, and not just of a search. */
  readonly silent?: boolean;
}

/** A job description beside the notes. */
export interface Comparison extends Posting<Requirement> {
  /** Which version of the notes it was made from. */
  readonly notes: number;
}

/** What a turn found, before it is put into words. */
export type Finding =
  | Found
  | { readonly outcome: "full" | "partial"; readonly comparison: Comparison; readonly verdictOnly?: boolean }
  | { readonly outcome: "declined" }
  | { readonly outcome: "smalltalk"; readonly kind: SmallTalk }
  | { readonly outcome: "blocked" | "timeout" };
