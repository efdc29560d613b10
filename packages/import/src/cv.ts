// This entry loads no reader, so the contract and the browser may import it.
import { z } from "zod";

export const MAX_CV_BYTES: number = 10 * 1024 * 1024;
export const MAX_CV_PAGES: number = 20;
/** For a file picker's `accept`. */
export const CV_EXTENSIONS: readonly string[] = [".pdf", ".docx", ".json", ".zip", ".md", ".markdown", ".txt"];

/** A job or a course. What the CV does not give is "". */
const entrySchema = z.object({
  title: z.string(),
  organisation: z.string(),
  /** Such as "Mar 2019 – present". */
  dates: z.string(),
  place: z.string(),
  lines: z.array(z.string()),
});

/** All text is plain, not Markdown. */
export const cvSchema = z.object({
  name: z.string(),
  /** What the owner calls themselves, such as "Head Pastry Chef". */
  headline: z.string(),
  town: z.string(),
  /** The email address and the links are for set-up to offer, and never enter the notes. */
  email: z.string(),
  links: z.array(z.string()),
  summary: z.array(z.string()),
  jobs: z.array(entrySchema),
  education: z.array(entrySchema),
  /** `entries` are a section's dated parts, such as projects or voluntary posts. */
  sections: z.array(
    z.object({ heading: z.string(), lines: z.array(z.string()), entries: z.array(entrySchema).optional() }),
  ),
  /** Lines whose job is in doubt. `candidates` are indexes into `jobs`. */
  doubts: z.array(z.object({ text: z.string(), candidates: z.array(z.number().int().nonnegative()) })),
  leftOut: z.array(z.object({ text: z.string(), reason: z.string() })),
});

export type Cv = z.infer<typeof cvSchema>;
export type Entry = z.infer<typeof entrySchema>;
export type Section = Cv["sections"][number];
export type Doubt = Cv["doubts"][number];

export const emptyCv = (): Cv => ({
  name: "",
  headline: "",
  town: "",
  email: "",
  links: [],
  summary: [],
  jobs: [],
  education: [],
  sections: [],
  doubts: [],
  leftOut: [],
});

/** "Head Baker, Crumb & Co (Mar 2019 – present)". */
export function entryHeading({ title, organisation, dates }: Entry): string {
  return [[title, organisation].filter(Boolean).join(", "), dates && `(${dates})`].filter(Boolean).join(" ");
}

/** The CV with one of its doubtful lines moved under the job at this index. */
export function settleDoubt(cv: Cv, doubt: Doubt, job: number): Cv {
  if (!cv.jobs[job]) return cv;
  return {
    ...cv,
    jobs: cv.jobs.map((entry, n) => (n === job ? { ...entry, lines: [...entry.lines, doubt.text] } : entry)),
    doubts: cv.doubts.filter((other) => other !== doubt),
  };
}
