import { adminContract, type Routes } from "@pats/client/contract";
import { implement } from "../../platform/http/implement.ts";
import { pageOfArray } from "../../platform/storage/paging.ts";
import { ownerProcedure } from "../auth/guards.ts";
import { listPassages, summariseNotes } from "./read-notes.ts";

export const notesRouter: Routes<typeof adminContract.notes> = implement(ownerProcedure, adminContract.notes, {
  summary: ({ app }) => summariseNotes(app),
  passages: ({ app }, input) => listPassages(app, input),
  withheld: ({ app }, input) => pageOfArray(app.site.current.withheld, input),
});
