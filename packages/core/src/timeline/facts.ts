import type { Manifest } from "../notes/index.ts";
import { capitalize, groupBy } from "../text/index.ts";
import type { Statement } from "../turn/index.ts";
import { formatLength, formatPeriod, lengthOf } from "./dates.ts";
import { type Entry, readTimeline } from "./read-timeline.ts";

/** "Buyer at Acme", or as much of that as the notes give. */
export function nameOf({ title, employer }: Entry): string {
  return capitalize(
    [title, employer].filter(Boolean).join(/^(?:freelance|self.employed)$/i.test(title) ? ", " : " at "),
  );
}

/** "Buyer at Acme, 2015 to 2019". */
export const describeEntry = (entry: Entry): string => [nameOf(entry), formatPeriod(entry)].filter(Boolean).join(", ");

export const evidenceOf = (entries: readonly Entry[]): string[] => [...new Set(entries.flatMap((e) => e.evidence))];

/** What can be worked out from the timeline: each job's length, the time at each employer and in all, and the order. */
export function timelineFacts(manifest: Manifest, today: string): Statement[] {
  const { jobs, clear } = readTimeline(manifest);
  const lasting = (name: string, entries: readonly Entry[]): Statement[] => {
    const length = lengthOf(entries, today);
    return length ? [{ text: `${name}: ${formatLength(length)}.`, evidence: evidenceOf(entries) }] : [];
  };
  const facts = jobs.flatMap((job) => lasting(describeEntry(job), [job]));
  for (const [employer, there] of groupBy(jobs, (job) => job.employer)) {
    if (employer && there.length > 1) facts.push(...lasting(`In all at ${employer}`, there));
  }
  if (!clear || jobs.length < 2) return facts;
  const order = { text: `Jobs, the latest first: ${jobs.map(nameOf).join("; ")}.`, evidence: evidenceOf(jobs) };
  return [...facts, ...lasting("In all the jobs listed", jobs), order];
}
