import type { Prisma } from "../../generated/client.ts";

/** PostgreSQL stores neither a NUL nor half of a surrogate pair. */
export function storable(text: string): string {
  return text.replaceAll("\0", "").toWellFormed();
}

/** `JSON.stringify` writes both as escapes, so text without one needs no second pass. */
export function storableJson(value: unknown): string {
  const json = JSON.stringify(value);
  if (!json.includes("\\u")) return json;
  return JSON.stringify(value, (_key, each) => (typeof each === "string" ? storable(each) : each));
}

/** A value for a `Json` column. */
export const asJson = (value: object): Prisma.InputJsonValue => JSON.parse(storableJson(value));
