import type { Page, PageInput } from "@pats/client/contract";
import { z } from "zod";
import { Refusal } from "../http/refusal.ts";

/** Parts of a cursor. */
export const timePart: z.ZodType<Date, string> = z.iso.datetime().transform((time) => new Date(time));
export const countPart: z.ZodType<number, string> = z
  .string()
  .regex(/^\d{1,9}$/)
  .transform(Number);

/** The place in a list that a cursor names, or undefined for the first page. */
export function readCursor<Place>(schema: z.ZodType<Place>, { cursor }: PageInput): Place | undefined {
  if (!cursor) return undefined;
  const parts = Buffer.from(cursor, "base64url").toString().split(" ");
  const { success, data } = schema.safeParse(parts);
  if (!success) throw new Refusal("bad-input", "That cursor is not from this list. Start from its first page.");
  return data;
}

/** `rows` holds up to one more than `limit`, which shows whether another page follows. */
export function toPage<Row, Item>(
  rows: readonly Row[],
  limit: number,
  placeOf: (row: Row) => (string | number | Date)[],
  itemOf: (row: Row) => Item,
): Page<Item> {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  const place = last && placeOf(last).map((part) => (part instanceof Date ? part.toISOString() : part));
  return {
    items: rows.slice(0, limit).map(itemOf),
    nextCursor: place ? Buffer.from(place.join(" ")).toString("base64url") : null,
  };
}

/** A page of a list that is already in memory. */
export function pageOfArray<Item>(all: readonly Item[], input: PageInput): Page<Item> {
  const [start = 0] = readCursor(z.tuple([countPart]), input) ?? [];
  const end = start + input.limit;
  return toPage(
    all.slice(start, end + 1),
    input.limit,
    () => [end],
    (item) => item,
  );
}

interface NewestFirst {
  readonly where: { createdAt?: { lte: Date }; NOT?: { createdAt: Date; id: { gte: string } } };
  readonly orderBy: [{ createdAt: "desc" }, { id: "desc" }];
  readonly take: number;
}

/** Prisma's arguments for a page whose places are `[createdAt, id]`. Its own cursors fail once their row is deleted. */
export function newestFirst(input: PageInput): NewestFirst {
  const [createdAt, id] = readCursor(z.tuple([timePart, z.guid()]), input) ?? [];
  return {
    where: createdAt && id ? { createdAt: { lte: createdAt }, NOT: { createdAt, id: { gte: id } } } : {},
    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
    take: input.limit + 1,
  };
}
