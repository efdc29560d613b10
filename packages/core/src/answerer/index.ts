export { answerFromNotes, type Inquiry } from "./answer-from-notes.ts";
export { type Hit, openingOf, searchNotes } from "./search-notes.ts";
export { withSubject } from "./with-subject.ts";
