import { type Cv, type Entry, entryHeading } from "./cv.ts";

/** Names no job, so that a line in doubt is never read as one employer's. */
const DOUBTS_HEADING = "Other work";

/** What Markdown or the notes would act on. Inside a web address a backslash would show, so "a_b" and "~me" are left. */
const MARKUP = new RegExp(
  [
    /[\\`*[\]<>^{}|]|(?<![a-z\d])_|_(?![a-z\d])|(?<=~)~|~(?=~)/, // inline marks
    /^[-+=]|(?<!\w)#|(?<=^\d+)[.)](?= |$)/, // lists and headings
    /&(?=#?\w+;)|:(?=[\w+-]+:)/, // entities and emoji
    /(?<=<)!|(?<=%)%/, // comments
  ]
    .map(({ source }) => source)
    .join("|"),
  "gi",
);

const asText = (text: string): string => text.replace(/\s+/g, " ").trim().replace(MARKUP, "\\$&");

const written = (lines: readonly string[]): string[] => lines.map(asText).filter(Boolean);

function list(lines: readonly string[]): string[] {
  const items = written(lines).map((line) => `- ${line}`);
  return items.length > 0 ? [items.join("\n")] : [];
}

function section(heading: string, blocks: readonly string[]): string[] {
  return blocks.length > 0 ? [`## ${asText(heading) || "More"}`, ...blocks] : [];
}

function entryBlocks(entry: Entry): string[] {
  const heading = asText(entryHeading(entry));
  const lines = list(entry.lines);
  if (!heading) return lines;
  // A heading alone is no passage, and the place has nowhere else to go.
  const facts = written([entry.title, entry.organisation, entry.place, entry.dates]).join(", ");
  const needsFacts = lines.length === 0 || entry.place.trim() !== "";
  return [`### ${heading}`, ...(needsFacts ? [`${facts}.`] : []), ...lines];
}

/** The CV as a file of notes. */
export function cvToNotes(cv: Cv): string {
  const blocks = [
    ...section("Summary", written([cv.headline, ...cv.summary])),
    ...section("Location", written([cv.town && `Based in ${cv.town}.`])),
    ...section("Experience", cv.jobs.flatMap(entryBlocks)),
    ...section(DOUBTS_HEADING, list(cv.doubts.map(({ text }) => text))),
    ...section("Education", cv.education.flatMap(entryBlocks)),
    ...cv.sections.flatMap(({ heading, lines, entries = [] }) =>
      section(heading, [...list(lines), ...entries.flatMap(entryBlocks)]),
    ),
  ];
  return `${["# CV", ...blocks].join("\n\n")}\n`;
}
