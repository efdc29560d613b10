import type { Ruling } from "../adjudicator/verdict.ts";
import type { DialStop } from "./names.ts";

/** Honesty is absent on purpose: it is not a setting. */
export interface Dials {
  readonly humor: DialStop;
  readonly conciseness: DialStop;
}

/** An earlier turn as providers see it. */
export interface Exchange {
  /** Without contact details. */
  readonly question: string;
  /** The verified text that was shown, without voice lines or the refusal sentence. */
  readonly said: string;
  /** The ids of the passages shown, in order. */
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

/** What the notes say to a question. */
export interface Found {
  readonly outcome: "full" | "partial" | "none";
  readonly statements: readonly Statement[];
  /** How to set out the statements. Prose by default. */
  readonly layout?: "prose" | "list";
  readonly quotes: readonly Quote[];
  /** What the notes lack, as short phrases from the visitor's message. */
  readonly missing: readonly string[];
}

/** One requirement of a pasted job description, with the evidence shown for it. */
export interface Requirement {
  /** The visitor's own text. */
  readonly text: string;
  /** `near`: the notes are only on the subject of some part of it. */
  readonly coverage: "full" | "partial" | "near" | "none";
  readonly sentences: readonly Ruling[];
}

/** What a turn found, before it is put into words. */
export type Finding =
  | { readonly outcome: "full" | "partial"; readonly sentences: readonly Ruling[] }
  | {
      readonly outcome: "full" | "partial";
      readonly requirements: readonly Requirement[];
      /** How many more requirements the posting had than one reply compares. */
      readonly unread?: number;
    }
  | { readonly outcome: "none" }
  | { readonly outcome: "declined" }
  | { readonly outcome: "smalltalk"; readonly kind: SmallTalk }
  | { readonly outcome: "blocked" | "timeout" };

export interface Citation {
  readonly label: string;
  /** The owner's text. */
  readonly excerpt: string;
  readonly url: string;
}

/** What a visitor gets. */
export interface Reply {
  readonly answer: string;
  readonly coverage: "full" | "partial" | "none" | "declined" | "smalltalk" | "unavailable";
  readonly citations: Citation[];
}
