import { cvSchema } from "@pats/import/cv";
import { z } from "zod";
import { mutation, query } from "../procedure.ts";
import { okSchema, pageInputSchema, pageOf, textInput } from "./common.ts";

const notesSummarySchema = z.strictObject({
  passages: z.int(),
  words: z.int(),
  withheld: z.int(),
  /** `holds` says what belongs in one of the five files that every site has. */
  files: z.array(z.strictObject({ name: z.string(), passages: z.int(), holds: z.string().nullable() })),
  /** Answers that live in the database, until `pats notes pull` moves them into faq.md. */
  consoleAnswers: z.int(),
  /** What is wrong with the site's files. Visitors are answered from the rest meanwhile. */
  problem: z.string().nullable(),
  /** Public passages that are personal or out of date. */
  notices: z.array(z.strictObject({ file: z.string(), line: z.int(), text: z.string(), reason: z.string() })),
  timeline: z.strictObject({
    entries: z.array(z.strictObject({ name: z.string(), period: z.string(), file: z.string() })),
    /** Passages that look like a job, and could not be read as one. */
    unread: z.array(z.strictObject({ text: z.string(), file: z.string() })),
  }),
});

const nameSchema = textInput(500);

const noteSchema = z.strictObject({
  name: z.string(),
  /** Null for a file that does not exist yet. */
  text: z.string().nullable(),
  /** Pass it back to `save`, which refuses to overwrite a later version. */
  version: z.string(),
  required: z.boolean(),
});

/** A part of a file as it is read. `private` is hidden by a mark that `setPrivate` can take off. */
const notePartSchema = z.strictObject({
  kind: z.enum(["heading", "paragraph", "item", "row", "private", "withheld"]),
  line: z.int(),
  text: z.string(),
  depth: z.int(),
  /** Why it is kept back, or is worth another look. */
  notes: z.array(z.string()),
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
  open: query(z.strictObject({ name: nameSchema }), noteSchema),
  /** This and `setPrivate` store nothing. They are mutations because a file is too long for a URL. */
  preview: mutation(z.strictObject({ name: nameSchema, text: z.string() }), z.array(notePartSchema)),
  setPrivate: mutation(
    z.strictObject({ text: z.string(), line: z.int(), isPrivate: z.boolean() }),
    z.strictObject({ text: z.string() }),
  ),
  /** A null text deletes the file. */
  save: mutation(z.strictObject({ name: nameSchema, text: z.string().nullable(), version: z.string() }), okSchema),
  /** Stores nothing. */
  readCv: mutation(z.strictObject({ name: nameSchema, base64: z.string() }), cvSchema),
  /** Writes cv.md. If the owner has edited that since the last import, it does so only with `replace`. */
  acceptCv: mutation(
    z.strictObject({ cv: cvSchema, replace: z.boolean().default(false) }),
    z.strictObject({ saved: z.boolean(), state: z.enum(["new", "same", "untouched", "edited"]) }),
  ),
};

export type NotesSummary = z.infer<typeof notesSummarySchema>;
export type NotePassage = z.infer<typeof notePassageSchema>;
export type WithheldPassage = z.infer<typeof withheldPassageSchema>;
export type Note = z.infer<typeof noteSchema>;
export type NotePart = z.infer<typeof notePartSchema>;
