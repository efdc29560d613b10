import { z } from "zod";
import { query } from "../procedure.ts";
import { pageInputSchema, pageOf, textInput } from "./common.ts";

const notesSummarySchema = z.strictObject({
  passages: z.int(),
  words: z.int(),
  withheld: z.int(),
  files: z.array(z.strictObject({ name: z.string(), passages: z.int() })),
  /** Answers that live in the database, until `pats notes pull` moves them into faq.md. */
  consoleAnswers: z.int(),
  /** What is wrong with the latest edit. Visitors are answered from the last good notes meanwhile. */
  problem: z.string().nullable(),
});

const notePassageSchema = z.strictObject({
  id: z.string(),
  file: z.string(),
  heading: z.string(),
  text: z.string(),
  /** Its public evidence page. */
  url: z.string(),
});

const withheldPassageSchema = z.strictObject({
  file: z.string(),
  line: z.int(),
  heading: z.string(),
  text: z.string(),
  reason: z.string(),
});

export const notesContract = {
  summary: query(z.void(), notesSummarySchema),
  passages: query(
    pageInputSchema.extend({ search: textInput(200).optional(), file: textInput(500).optional() }),
    pageOf(notePassageSchema),
  ),
  withheld: query(pageInputSchema, pageOf(withheldPassageSchema)),
};

export type NotesSummary = z.infer<typeof notesSummarySchema>;
export type NotePassage = z.infer<typeof notePassageSchema>;
export type WithheldPassage = z.infer<typeof withheldPassageSchema>;
