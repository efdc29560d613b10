import type { Ruling } from "../adjudicator/verdict.ts";

export type DialStop = 0 | 25 | 50 | 75 | 100;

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

export type SmallTalk = "greeting" | "thanks" | "goodbye" | "about-bot" | "reach-owner" | "details-left" | "other";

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

export type Outcome = Finding["outcome"];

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
