import { adminContract, type Routes } from "@pats/client/contract";
import { implement } from "../../platform/http/implement.ts";
import { ownerProcedure } from "../auth/guards.ts";
import { previewAnswer, publishAnswer, recheckGap } from "./answer-gap.ts";
import { closeGap, undoGap } from "./change-gap.ts";
import { listGaps, readGapDetail } from "./read-gaps.ts";
import { listStarters } from "./starters.ts";

export const gapsRouter: Routes<typeof adminContract.gaps> = implement(ownerProcedure, adminContract.gaps, {
  list: ({ app }, input) => listGaps(app, input),
  starters: ({ app }) => listStarters(app),
  get: ({ app }, { id }) => readGapDetail(app, id),
  preview: ({ app }, answer) => previewAnswer(app, answer),
  publish: ({ app }, answer) => publishAnswer(app, answer),
  recheck: ({ app }, { id }) => recheckGap(app, id),
  dismiss: ({ app }, { id }) => closeGap(app, id, "dismissed"),
  markBoundary: ({ app }, { id }) => closeGap(app, id, "boundary"),
  undo: ({ app }, { id }) => undoGap(app, id),
});
