import type { Span } from "./unmask.ts";

/** A stretch of unmasked text that is a contact detail. */
export interface Found extends Span {
  /** The detail in its usual spelling, when it was written another way. */
  readonly value?: string;
  /** It could as well be something else: enough to keep it from a provider, but not to act on. */
  readonly isDoubtful?: boolean;
}

/** A pattern for any word of a space-separated list. */
export const anyOf = (words: string): string => `(?:${words.replaceAll(".", "\\.").replaceAll(" ", "|")})`;

export const spanOf = (hit: RegExpExecArray): Span => ({ start: hit.index, end: hit.index + hit[0].length });

export const textBefore = (text: string, start: number, length = 40): string =>
  text.slice(Math.max(0, start - length), start);

export const matches = (text: string, pattern: RegExp): RegExpExecArray[] => [...text.matchAll(pattern)];
