import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { ExamResult } from "@pats/core/review";
import writeFileAtomic from "write-file-atomic";
import { z } from "zod";
import { makeDataDir } from "../../platform/storage/data-dir.ts";

const count = z.int().nonnegative();
const resultsSchema = z.record(
  z.string(),
  z.object({ passed: z.boolean(), falsePassed: count, falseDrafts: count, truePassed: count, trueDrafts: count }),
);

// A file, not a table, because the commands must read it while a server holds the embedded database.
const fileIn = (siteDir: string): string => join(siteDir, ".pats", "exams.json");

/** A missing or damaged file only means that the exam is sat again. */
export function readResults(siteDir: string): Record<string, ExamResult> {
  try {
    return resultsSchema.parse(JSON.parse(readFileSync(fileIn(siteDir), "utf8")));
  } catch {
    return {};
  }
}

export async function writeResult(siteDir: string, key: string, result: ExamResult): Promise<void> {
  await makeDataDir(join(siteDir, ".pats"));
  // Read and written in one tick, so that two exams that end together keep both results.
  writeFileAtomic.sync(fileIn(siteDir), JSON.stringify({ ...readResults(siteDir), [key]: result }, null, 2));
}
