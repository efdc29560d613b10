import { answerFromNotes, openingOf } from "@pats/core/answerer";
import { composeReply } from "@pats/core/reply";
import type { Site } from "@pats/core/site";
import { readTimeline } from "@pats/core/timeline";
import type { BlockReply, Finding } from "@pats/core/turn";

/** What recruiters ask first. */
const QUESTIONS = [
  "What are your main skills?",
  "What kind of role are you looking for?",
  "When can you start?",
  "Are you open to remote work?",
];
/** About what fits on a sheet of paper below a summary, and how much of that each line of the timeline takes. */
const ROOM_WORDS = 380;
const ENTRY_WORDS = 14;

/** A finding as the chat would set it out, so that a brief keeps the same headings and context. */
export function setOut(site: Site, finding: Finding): BlockReply {
  return composeReply(finding, { site, dials: { humor: 0, conciseness: 100 }, question: "", usedLines: [], seed: 1 })
    .reply;
}

const quoted = (site: Site, ids: readonly string[]): BlockReply =>
  setOut(site, { outcome: "full", statements: [], missing: [], quotes: ids.map((passage) => ({ passage })) });

/** The passage in which the owner sums themselves up. */
export function summaryOf(site: Site): BlockReply {
  const opening = openingOf(site.manifest);
  return quoted(site, opening ? [opening.id] : []);
}

/** The passages of a reply that are shown unfolded. */
const shownIn = ({ answer }: BlockReply): string[] =>
  answer
    .flatMap((block) => (block.type === "quotation" ? block.passages : []))
    .flatMap(({ role, text }) => (role === "rest" ? [] : text));

/** The owner's latest work, first projects and answers to what recruiters ask first, as far as they fit on a page. */
export function highlightsOf(site: Site, today: string): BlockReply {
  const { manifest, config } = site;
  const answers = QUESTIONS.flatMap((question) => {
    const found = answerFromNotes({ manifest, owner: config.owner, question, history: [], conciseness: 75, today });
    return found.outcome === "full" ? found.quotes.flatMap(({ passage, related }) => (related ? [] : passage)) : [];
  });
  const { jobs, education } = readTimeline(manifest);
  const room = ROOM_WORDS - ENTRY_WORDS * (jobs.length + education.length);
  const latest = jobs[0]?.passages.slice(0, 4) ?? [];
  const projects = manifest.passages
    .filter(
      ({ file, level, section }, at, all) => file === "projects.md" && level > 1 && section !== all[at - 1]?.section,
    )
    .slice(0, 2)
    .map(({ id }) => id);
  const fitting = new Set<string>();
  for (const id of [...answers, ...latest, ...projects]) {
    const words = shownIn(quoted(site, [...fitting, id]))
      .join(" ")
      .split(" ").length;
    if (words <= room && id !== openingOf(manifest)?.id) fitting.add(id);
  }
  return quoted(
    site,
    [...new Set([...latest, ...projects, ...answers])].filter((id) => fitting.has(id)),
  );
}
