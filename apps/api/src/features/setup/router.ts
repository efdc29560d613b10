import { adminContract, type Routes, type SetUpStatus } from "@pats/client/contract";
import { CV_FILE } from "@pats/import/cv-file";
import type { App } from "../../platform/app.ts";
import { implement, OK } from "../../platform/http/implement.ts";
import { ownerProcedure } from "../auth/guards.ts";
import { notePath } from "../notes/edit-note.ts";
import { finishSetUp } from "./finish.ts";
import { readInterview, saveInterview } from "./interview.ts";
import { isSample, leaveSample } from "./sample.ts";

function readStatus(app: App): SetUpStatus {
  const { ready, configFault, faults } = app.site.state;
  const hasCv = app.site.read(notePath(app, CV_FILE)).text !== null;
  const has = { hasCv, hasNotes: faults.length === 0 };
  if (ready) return { ...has, stage: isSample(app) ? "sample" : "live" };
  return { ...has, stage: configFault ? "blank" : "started" };
}

export const setupRouter: Routes<typeof adminContract.setup> = implement(ownerProcedure, adminContract.setup, {
  status: ({ app }) => readStatus(app),
  leaveSample: ({ app }) => leaveSample(app),
  interview: ({ app }) => readInterview(app),
  answer: ({ app }, { answers }) => saveInterview(app, answers),
  finish: ({ app, request }) => finishSetUp(app, request.headers.origin).then(() => OK),
});
