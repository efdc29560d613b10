import { adminContract, type Routes } from "@pats/client/contract";
import { implement, OK } from "../../platform/http/implement.ts";
import { ownerProcedure } from "../auth/guards.ts";
import { previewAnswer, publishAnswer, recheckGap } from "./answer-gap.ts";
import { correctTurn } from "./correct-turn.ts";
import { deleteGaps, mergeGaps, renameGap, splitGap } from "./organise-gaps.ts";
import { listGaps, readGapDetail } from "./read-gaps.ts";
import { setOneStatus, setStatus, undoGap } from "./set-status.ts";
import { listStarters } from "./starters.ts";

export const gapsRouter: Routes<typeof adminContract.gaps> = implement(ownerProcedure, adminContract.gaps, {
  list: ({ app }, input) => listGaps(app, input),
  starters: ({ app }) => listStarters(app),
  get: ({ app }, { id }) => readGapDetail(app, id),
  preview: ({ app }, answer) => previewAnswer(app, answer),
  publish: ({ app }, answer) => publishAnswer(app, answer),
  recheck: ({ app }, { id }) => recheckGap(app, id),
  dismiss: ({ app }, { id }) => setOneStatus(app, id, "dismissed"),
  markBoundary: ({ app }, { id }) => setOneStatus(app, id, "boundary"),
  undo: ({ app }, { id }) => undoGap(app, id),
  setStatus: ({ app }, { ids, status }) => setStatus(app, ids, status).then(() => OK),
  merge: ({ app }, { ids }) => mergeGaps(app, ids),
  split: ({ app }, { id, questions }) => splitGap(app, id, questions),
  rename: ({ app }, { id, name }) => renameGap(app, id, name),
  delete: ({ app }, { ids }) => deleteGaps(app, ids).then(() => OK),
  correct: ({ app }, { turnId }) => correctTurn(app, turnId),
});
