/** A pasted job description, reduced to what it asks of a person. */
export interface Posting {
  /** The visitor's own text, one line each, in the posting's order. */
  readonly requirements: readonly string[];
  /** How many more requirements there were than one reply compares. */
  readonly unread: number;
  /** The visitor's own questions about the owner that came with it, or "". */
  readonly alsoAsked: string;
}
