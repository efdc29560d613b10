export { isQuestion, splitClauses } from "./clauses.ts";
export { GRAMMAR, TOOL_NAMES } from "./plain-words.ts";
export { type Ask, phrasesWith, readQuestion } from "./read-question.ts";
export { areAtCrossPurposes, asksWillingness, gapKey, type Subject, subjectKey, subjectOf } from "./subject.ts";
export { isContent, isNeeded, isSubject, isTelling, type Term, termsOf } from "./terms.ts";
export { type Field, fieldsWith, lookUp } from "./thesaurus.ts";
export { findTopics, type Topic } from "./topics.ts";
export { readVisitorWords } from "./typos.ts";
export { keyOf, keyOfListed, lineOf, readWords, searchKeys, type Word } from "./words.ts";
