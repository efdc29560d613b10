import * as z from "zod/mini";
import { GAP_VIEWS, GATES, keysOf, LEAD_VIEWS, NOTES_VIEWS, OUTCOMES, SET_UP_STEPS, SETTINGS_VIEWS } from "./labels.ts";

/** A value that was mistyped in a URL counts as absent. */
const lenient = <Schema extends z.ZodMiniType>(schema: Schema): z.ZodMiniCatch<z.ZodMiniOptional<Schema>> =>
  z.catch(z.optional(schema), () => undefined as z.output<z.ZodMiniOptional<Schema>>);

// The router reads `q=2024` as a number.
const text = lenient(z.coerce.string<string>());
const days = lenient(z.literal([7, 30, 90]));

export const DEFAULT_DAYS: 30 = 30;

export const overviewSearch = z.object({ days });
export const gapsSearch = z.object({ view: lenient(z.enum(keysOf(GAP_VIEWS))), cursor: text });
export const postingsSearch = z.object({ view: lenient(z.literal("dismissed")) });
export const briefsSearch = z.object({ cursor: text });
export const leadsSearch = z.object({ view: lenient(z.enum(keysOf(LEAD_VIEWS))), q: text, cursor: text });
export const conversationsSearch = z.object({ q: text, outcome: lenient(z.enum(keysOf(OUTCOMES))), cursor: text });
export const notesSearch = z.object({ view: lenient(z.enum(keysOf(NOTES_VIEWS))), q: text, file: text, cursor: text });
export const gatesSearch = z.object({ days, by: lenient(z.literal("provider")) });
export const draftsSearch = z.object({
  days,
  day: lenient(z.iso.date()),
  gate: lenient(z.enum(keysOf(GATES))),
  provider: text,
  withheld: lenient(z.literal(true)),
  cursor: text,
});
export const noteSearch = z.object({ file: text });
export const settingsSearch = z.object({ view: lenient(z.enum(keysOf(SETTINGS_VIEWS))) });
export const guideSearch = z.object({ step: lenient(z.enum(keysOf(SET_UP_STEPS))) });
