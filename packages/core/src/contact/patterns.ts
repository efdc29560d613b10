export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A stretch of unmasked text that is a contact detail. */
export interface Found extends Span {
  /** The detail in its usual spelling, when it was written another way. */
  readonly value?: string;
  /** It could as well be something else: enough to keep it from a provider, but not to act on. */
  readonly isDoubtful?: boolean;
}

export const spansOf = (pattern: RegExp, text: string): Span[] =>
  Array.from(text.matchAll(pattern), ({ 0: match, index }) => ({ start: index, end: index + match.length }));

/** The few words before a detail, which often say what it is. */
export const textBefore = (text: string, { start }: Span): string => text.slice(Math.max(0, start - 60), start);
