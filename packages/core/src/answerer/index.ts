export { answerFromNotes } from "./answer-from-notes.ts";
export { draftFromNotes, type Inquiry } from "./draft-from-notes.ts";
export { missingNames } from "./missing-names.ts";
export { type Hit, isThemeOf, type Notes, type SubjectHit, searchPassages, searchSubject } from "./search-notes.ts";
export { withSubject } from "./with-subject.ts";
