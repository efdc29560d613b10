export { buildManifest } from "./build-manifest.ts";
export { previewNote, setPrivate } from "./edit-note.ts";
export { type Destination, evidenceUrl, findPassage, followAnchor, passageById } from "./find-passage.ts";
export { HEADING_SEPARATOR } from "./names.ts";
export { plainFileName, REQUIRED_FILES, type RequiredFile, sortNoteFiles } from "./note-files.ts";
export { findStaleNotes } from "./notices.ts";
export { REASONS } from "./reasons.ts";
export { MAX_NOTES_CHARACTERS } from "./size-limits.ts";
export type * from "./types.ts";
