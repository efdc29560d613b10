import { type Cv, emptyCv } from "../cv.ts";
import { findDates } from "./dates.ts";
import { type Entries, findEntries } from "./entries.ts";
import { readHead } from "./head.ts";
import { type Line, plainLook, textOf } from "./line.ts";
import { REASONS } from "./privacy.ts";
import { findSections, type RawSection } from "./sections.ts";

/** A row of bullets is as many items. A row of two may be a label and its value. */
function asItems(line: Line): string[] {
  if (line.isBullet && !findDates(textOf(line))) return line.cells.map(({ text }) => text);
  const [first, second] = line.cells;
  const isLabelled =
    first &&
    second &&
    line.cells.length === 2 &&
    (first.look !== second.look || /:$/.test(first.text) || second.text.includes(","));
  return [
    isLabelled && !findDates(first.text) ? `${first.text.replace(/:$/, "")}: ${second.text}` : textOf(line, ", "),
  ];
}

function addJobs(cv: Cv, { lead, entries, doubts }: Entries): void {
  const from = cv.jobs.length;
  cv.jobs.push(...entries);
  for (const { text, candidates } of [...lead.map((text) => ({ text, candidates: [...entries.keys()] })), ...doubts]) {
    cv.doubts.push({ text, candidates: candidates.map((n) => n + from) });
  }
}

/** In a CV with no heading over its jobs, they begin with the first of them. */
function splitOffJobs(section: RawSection, plain: string | undefined): RawSection[] {
  const { lines } = section;
  const { entries, lead } = findEntries(lines, plain);
  const first = entries.find(({ dates }) => dates.includes("–"));
  const dated = lines.findIndex((line) => findDates(textOf(line))?.text === first?.dates);
  if (!first || dated < 0) return [section];
  const opens = section.kind === "head" ? lines.findLastIndex((line, n) => n <= dated && line.gap > 0) : lead.length;
  const at = opens < 0 ? dated : opens;
  return [
    { ...section, lines: lines.slice(0, at) },
    { ...section, kind: "jobs", lines: lines.slice(at) },
  ];
}

/** Finds the sections, jobs and dates in the lines of a CV. */
export function linesToCv(lines: readonly Line[]): Cv {
  const plain = plainLook(lines);
  const found = findSections(lines);
  const mayHoldJobs = ({ kind }: RawSection): boolean => ["head", "unknown", "summary"].includes(kind);
  const sections = found.some(({ kind }) => kind === "jobs")
    ? found
    : found.flatMap((section) => (mayHoldJobs(section) ? splitOffJobs(section, plain) : section));
  const isHead = ({ kind }: RawSection): boolean => kind === "head" || kind === "contact" || kind === "personal";
  const cv = { ...emptyCv(), ...readHead(sections.filter(isHead)) };

  for (const { kind, heading, lines: all } of sections.filter((other) => !isHead(other))) {
    // In text that was copied out of a PDF, the name is a page's header.
    const own = all.filter((line) => textOf(line).toLowerCase() !== cv.name.toLowerCase());
    const items = own.flatMap(asItems);
    if (kind === "referees") cv.leftOut.push(...items.map((text) => ({ text, reason: REASONS.referee })));
    else if (kind === "summary") cv.summary.push(...items);
    else {
      const read = findEntries(own, plain);
      const { entries } = read;
      const loose = [...read.lead, ...read.doubts.map(({ text }) => text)];
      if (kind === "jobs" && (entries.length > 0 || cv.jobs.length === 0)) addJobs(cv, read);
      else if (kind === "education") {
        cv.education.push(...entries);
        cv.sections.push({ heading: entries.length > 0 ? "Other education" : heading, lines: loose });
      } else if (
        entries.some(
          (entry) =>
            entry.dates &&
            entry.lines.length > 0 &&
            (entry.dates.includes("–") || entries.every((other) => other.lines.length > 0)),
        )
      ) {
        cv.sections.push({ heading, lines: loose, entries });
      } else cv.sections.push({ heading, lines: items });
    }
  }
  return cv;
}
