import type { Evidence } from "../notes/index.ts";
import { memoize, type Token, tokensOf } from "../text/index.ts";

/** A heading counts as evidence, because a job's employer and dates are often only there. */
export const wholeText = ({ heading, text }: Evidence): string => `${heading}. ${text}`;

export const tokensOfEvidence: (passage: Evidence) => Token[] = memoize((passage) => tokensOf(wholeText(passage)));

export const evidenceById: (evidence: readonly Evidence[]) => ReadonlyMap<string, Evidence> = memoize(
  (evidence) => new Map(evidence.map((passage) => [passage.id, passage])),
);
