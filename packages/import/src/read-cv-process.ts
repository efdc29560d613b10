// The process that read-cv.ts starts. It is sent one file, and sends back one outcome.
import { SiteError } from "@pats/core/site/error";
import { parseCv } from "./parse-cv.ts";
import type { Outcome } from "./read-cv.ts";
import type { CvFile } from "./readers/reader.ts";

process.once("message", async (file: CvFile) => {
  const outcome: Outcome = await parseCv(file).then(
    (cv) => ({ cv }),
    (error: unknown) => (error instanceof SiteError ? { refusal: error.message } : { bug: error }),
  );
  process.send?.(outcome, () => process.exit());
});
