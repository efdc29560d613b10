export { answerFromNotes } from "./answer-from-notes.ts";
export { type Inquiry, withSubject } from "./inquiry.ts";
export { type Hit, openingOf, searchNotes } from "./search-notes.ts";
