import { z } from "zod";
import { mutation, query } from "../procedure.ts";
import { instantSchema, okSchema, pageInputSchema, pageOf, textInput } from "./common.ts";

/** The lines that differ between two versions, up to a screenful of each. */
const differenceSchema = z.strictObject({ removed: z.array(z.string()), added: z.array(z.string()) });

const editSchema = z.strictObject({
  id: z.int(),
  /** Such as `knowledge/faq.md` or `pats.config.json`. */
  path: z.string(),
  summary: z.string(),
  savedAt: instantSchema,
  difference: differenceSchema,
});

export const CLASH_CHOICES = ["file", "console", "both"] as const;

/** The same part was changed in the console and by hand. */
const clashSchema = z.strictObject({
  path: z.string(),
  message: z.string(),
  version: z.string(),
  inFile: z.array(z.string()),
  inConsole: z.array(z.string()),
  choices: z.array(z.enum(CLASH_CHOICES)),
});

/** What is wrong with a form, by field. With none, it was saved. */
export const fieldFaultsSchema = z.strictObject({ faults: z.record(z.string(), z.string()) });

export const editsContract = {
  history: query(pageInputSchema.extend({ path: textInput(500).optional() }), pageOf(editSchema)),
  undo: mutation(z.strictObject({ id: z.int32() }), okSchema),
  clashes: query(z.void(), z.array(clashSchema)),
  settle: mutation(
    z.strictObject({ path: textInput(500), version: z.string(), keep: z.enum(CLASH_CHOICES) }),
    okSchema,
  ),
};

export type Difference = z.infer<typeof differenceSchema>;
export type SiteEdit = z.infer<typeof editSchema>;
export type Clash = z.infer<typeof clashSchema>;
export type FieldFaults = z.infer<typeof fieldFaultsSchema>;
