import { GATE_NAMES, OUTCOMES } from "@pats/core/turn";
import { z } from "zod";

/** An ISO 8601 instant in UTC. */
export const instantSchema: z.ZodISODateTime = z.iso.datetime();
/** A UTC day, as YYYY-MM-DD. */
export const daySchema: z.ZodISODate = z.iso.date();
export const okSchema = z.strictObject({ ok: z.literal(true) });
export const byIdSchema = z.strictObject({ id: z.guid() });

/** The last so many UTC days, today included. */
export const periodSchema = z.strictObject({ days: z.int().min(1).max(365).default(30) });

/** Text that the database can hold: any but the null character. */
export const textInput = (max: number): z.ZodString =>
  z
    .string()
    .trim()
    .max(max, `Use at most ${max} characters.`)
    .regex(/^[^\0]*$/, "The text holds a null character.");

/** Pass a page's `nextCursor` back as `cursor` for the page after it. */
export const pageInputSchema = z.strictObject({
  cursor: z.string().max(200).nullish(),
  limit: z.int().min(1).max(100).default(25),
  /** Sent by TanStack Query's infinite queries. */
  direction: z.literal("forward").optional(),
});

export function pageOf<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; nextCursor: z.ZodNullable<z.ZodString> }, z.core.$strict> {
  return z.strictObject({ items: z.array(item), nextCursor: z.string().nullable() });
}

/** A reply's coverage, with `unavailable` told apart as `blocked` or `timeout`. */
export const outcomeSchema = z.enum(OUTCOMES);
export const gateSchema = z.enum(GATE_NAMES);

export type Outcome = z.infer<typeof outcomeSchema>;
export type Gate = z.infer<typeof gateSchema>;
export type PageInput = z.infer<typeof pageInputSchema>;
export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}
