import { adminContract, type Routes } from "@pats/client/contract";
import { setPrivate } from "@pats/core/notes";
import { implement, OK } from "../../platform/http/implement.ts";
import { pageOfArray } from "../../platform/storage/paging.ts";
import { ownerProcedure } from "../auth/guards.ts";
import { openNote, readParts, saveNote } from "./edit-note.ts";
import { listClashes, listEdits, settleClash } from "./history.ts";
import { acceptCv, readUploadedCv } from "./import-cv.ts";
import { listPassages, summariseNotes } from "./read-notes.ts";

export const notesRouter: Routes<typeof adminContract.notes> = implement(ownerProcedure, adminContract.notes, {
  summary: ({ app }) => summariseNotes(app),
  passages: ({ app }, input) => listPassages(app, input),
  withheld: ({ app }, input) => pageOfArray(app.site.current.withheld, input),
  open: ({ app }, { name }) => openNote(app, name),
  preview: ({ app }, file) => readParts(app, file),
  setPrivate: (_context, { text, line, isPrivate }) => ({ text: setPrivate(text, line, isPrivate) }),
  save: ({ app }, input) => saveNote(app, input).then(() => OK),
  readCv: (_context, upload) => readUploadedCv(upload),
  acceptCv: ({ app }, input) => acceptCv(app, input),
});

export const editsRouter: Routes<typeof adminContract.edits> = implement(ownerProcedure, adminContract.edits, {
  history: ({ app }, input) => listEdits(app, input),
  undo: ({ app }, { id }) => app.site.undo(id).then(() => OK),
  clashes: ({ app }) => listClashes(app),
  settle: ({ app }, input) => settleClash(app, input).then(() => OK),
});
