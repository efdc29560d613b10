import { type Cv, type Entry, entryHeading } from "@pats/import/cv";

const entryLines = (entry: Entry): string[] => [entryHeading(entry), ...entry.lines.map((line) => `  - ${line}`)];

const part = (heading: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? [heading, ...lines.map((line) => `  ${line}`), ""] : [];

/** A CV's text must not be able to move the cursor. */
const printable = (lines: readonly string[]): string => lines.map((line) => line.replace(/\p{Cc}+/gu, " ")).join("\n");

/** Everything that would become notes. */
export const describeCv = (cv: Cv): string =>
  printable([
    ...part("Summary", [cv.headline, cv.town && `Based in ${cv.town}.`, ...cv.summary].filter(Boolean)),
    ...part("Jobs", cv.jobs.length > 0 ? cv.jobs.flatMap(entryLines) : ["None were found."]),
    ...part("Education", cv.education.flatMap(entryLines)),
    ...cv.sections.flatMap(({ heading, lines, entries = [] }) =>
      part(heading, [...lines, ...entries.flatMap(entryLines)]),
    ),
  ]);

export const describeLeftOut = ({ leftOut }: Cv): string =>
  printable(
    [...new Set(leftOut.map(({ reason }) => reason))].flatMap((reason) =>
      part(
        `Left out. ${reason}`,
        leftOut.filter((item) => item.reason === reason).map(({ text }) => text),
      ),
    ),
  );

export const describeDoubt = ({ jobs }: Cv, { text, candidates }: Cv["doubts"][number]): string =>
  printable([
    `Which job is this line about? "${text}"`,
    ...jobs.flatMap((job, n) => (candidates.includes(n) ? `  ${n + 1}. ${entryHeading(job)}` : [])),
  ]);
