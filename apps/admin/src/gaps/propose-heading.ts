const ASKS =
  /\?\s*$|^(?:what|which|who|when|where|why|how|tell|(?:is|was|does|did|has|can|will|would) (?:s?he|they))\b/i;

/** A posting's "10 years of Rust" would read as the owner's own claim above their answer, so it is made a question. */
export function proposeHeading(asked: string): string {
  return ASKS.test(asked) ? asked : `What about “${asked.replace(/[.!\s]+$/, "")}”?`;
}
