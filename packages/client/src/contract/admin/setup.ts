import { z } from "zod";
import { mutation, query } from "../procedure.ts";
import { okSchema, textInput } from "./common.ts";
import { fieldFaultsSchema } from "./edits.ts";

const setUpStatusSchema = z.strictObject({
  /** `blank` until the owner has said who they are, then `started` until they open the chat to visitors. */
  stage: z.enum(["blank", "started", "live", "sample"]),
  hasCv: z.boolean(),
  /** Whether the notes are fit to serve, as they are after the interview. */
  hasNotes: z.boolean(),
});

const interviewQuestionSchema = z.strictObject({
  question: z.string(),
  answer: z.string(),
  /** Whether it is in the short interview. The others are offered after it. */
  first: z.boolean(),
});

export const setupContract = {
  status: query(z.void(), setUpStatusSchema),
  /** Starts a new site beside the sample. The server then restarts on it, at the same address. */
  leaveSample: mutation(z.strictObject({}), z.strictObject({ folder: z.string() })),
  /** Recruiters' usual questions that the notes leave open, and those that were answered here. */
  interview: query(z.void(), z.array(interviewQuestionSchema)),
  /** Answers by question. An empty one is skipped. */
  answer: mutation(z.strictObject({ answers: z.record(z.string(), textInput(5000)) }), fieldFaultsSchema),
  finish: mutation(z.strictObject({}), okSchema),
};

export type SetUpStatus = z.infer<typeof setUpStatusSchema>;
export type InterviewQuestion = z.infer<typeof interviewQuestionSchema>;
