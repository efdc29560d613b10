import { expect, test } from "vitest";
import { isProved } from "./judge.ts";

const rowsOf = (table: string): string[][] =>
  table
    .trim()
    .split("\n")
    .map((row) => row.trim().split(" => "));

/** Each row is "notes => draft", in the notation of `judge`. */
export function accepts(table: string): void {
  test.each(rowsOf(table))("accepts %s => %s", (notes, draft) => expect(isProved(notes, draft)).toBe(true));
}

export function refuses(table: string): void {
  test.each(rowsOf(table))("refuses %s => %s", (notes, draft) => expect(isProved(notes, draft)).toBe(false));
}
