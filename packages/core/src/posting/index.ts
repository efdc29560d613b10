export { asksForVerdict, findingOf, followNotes, searchPosting } from "./compare.ts";
export { rowOf, verdictOn } from "./comparison-blocks.ts";
export { type AdmittedRows, adjudicateRows, MOST_PASSAGES, withRows } from "./judge-rows.ts";
export { withoutEmphasis } from "./markup.ts";
export { postingPrefixes, rowsReviewSchema, rowsSchema } from "./posting-prompts.ts";
export { readPosting } from "./read-posting.ts";
export { lackingTerms, passagesWith } from "./terms.ts";
