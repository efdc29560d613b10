import { formatRange } from "../structure/dates.ts";
import { bulletLength, tidy } from "../structure/line.ts";

/** The lines of a free-text field, without the bullets that were typed into it. */
export const fieldLines = (...fields: readonly string[]): string[] =>
  fields
    .flatMap((field) => field.split(/[\r\n]+|\s(?=•)/))
    .map((line) => line.trim())
    .map((line) => tidy(line.slice(bulletLength(line))).replaceAll("\t", " "))
    .filter(Boolean);

/** In both JSON Resume and LinkedIn's export, a job with a start and no end is still held. */
export const heldDates = (start: string, end: string): string => formatRange(start, end || (start && "present"));

export const listed = (...parts: readonly string[]): string => parts.filter(Boolean).join(", ");
