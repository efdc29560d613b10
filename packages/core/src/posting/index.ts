export { matchPosting, postingBlocks } from "./match-posting.ts";
export { withoutEmphasis } from "./plain-text.ts";
export type { Posting } from "./posting.ts";
export { readPosting } from "./read-posting.ts";
