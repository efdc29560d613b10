import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { entryHeading } from "../src/cv.ts";
import { parseCv } from "../src/parse-cv.ts";

export const fixture = (name: string) => readFile(join(import.meta.dirname, "fixtures", name));
export const readFixture = async (name: string) => parseCv({ name, bytes: await fixture(name) });
export const readTyped = (name: string, text: string) => parseCv({ name, bytes: Buffer.from(text) });

/** Each entry's heading, with its lines. */
export const outline = (entries) => entries.map((entry) => [entryHeading(entry), ...entry.lines]);
