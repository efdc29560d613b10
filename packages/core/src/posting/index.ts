export { draftPostingFromNotes } from "./draft-posting.ts";
export { judgePosting } from "./judge-posting.ts";
export { withoutEmphasis } from "./plain-text.ts";
export type { Posting } from "./posting.ts";
export { postingPrompt } from "./posting-prompt.ts";
export { readPosting } from "./read-posting.ts";
