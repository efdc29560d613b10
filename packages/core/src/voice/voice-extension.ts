import { z } from "zod";
import { DIAL_STOPS } from "../turn/names.ts";

const addedLine = z.strictObject({
  slot: z
    .enum([
      "answer",
      "partial",
      "gap",
      "decline",
      "decline-part",
      "greeting",
      "thanks",
      "goodbye",
      "about-bot",
      "reach-owner",
      "other",
    ])
    .describe("The kind of reply that the line goes with."),
  humor: z.literal(DIAL_STOPS).describe("The stop of the humor dial at which it is used."),
  text: z
    .string()
    .trim()
    .min(1)
    .max(200)
    .regex(/^[^\p{Cc}<>]*$/u, "must be one line of plain text")
    .describe("May use {first} and {name}."),
  joke: z.boolean().default(true).describe("False for the plain line that does the reply's work."),
  when: z
    .array(z.string().trim().min(1).max(60))
    .max(50)
    .default([])
    .describe("Use it only for a question that has one of these words or phrases."),
});

/** The owner's edits to the bank of voice lines. */
export const voiceExtensionSchema = z.strictObject({
  add: z.array(addedLine).max(500).default([]).describe("The owner's own lines."),
  remove: z.array(z.string()).default([]).describe("Lines of the built-in bank that are never to be used."),
});

export type VoiceExtension = z.infer<typeof voiceExtensionSchema>;
/** An approved line, built in or added. A conversation remembers it by its `key`. */
export type Line = Readonly<z.infer<typeof addedLine> & { key: string }>;
export type Slot = Line["slot"];

/** Every line that a site's bot may say. */
export interface Voice {
  readonly lines: readonly Line[];
}
