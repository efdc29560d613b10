import type { DialStop } from "./names.ts";
import type { RequirementStatus } from "./posting-blocks.ts";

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
}

/** One requirement of a pasted job description. */
export interface Requirement {
  /** The visitor's own text. */
  readonly text: string;
  readonly status: RequirementStatus;
  readonly evidence: readonly string[];
}

/** What a turn found, before it is put into words. */
export type Finding =
  | Found
  | { readonly outcome: "full" | "partial"; readonly requirements: readonly Requirement[] }
  | { readonly outcome: "declined" }
  | { readonly outcome: "smalltalk"; readonly kind: SmallTalk }
  | { readonly outcome: "blocked" | "timeout" };
