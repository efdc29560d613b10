import { answerFromNotes, openingOf } from "@pats/core/answerer";
import { composeReply } from "@pats/core/reply";
import type { Site } from "@pats/core/site";
import type { BlockReply, Finding, Quote } from "@pats/core/turn";

/** What a brief without a posting tells, in the order in which it is fitted onto the page. */
const QUESTIONS = [
  "What are your main skills?",
  "What is your biggest achievement?",
  "What kind of role are you looking for?",
  "When can you start?",
  "Are you open to remote work?",
  "What certifications do you have?",
];
/** About what fits on a sheet of paper below a summary and a timeline. */
const ROOM_WORDS = 260;

/** A finding as the chat would set it out, so that a brief keeps the same headings and context. */
export function setOut(site: Site, finding: Finding): BlockReply {
  return composeReply(finding, { site, dials: { humor: 0, conciseness: 100 }, question: "", usedLines: [], seed: 1 })
    .reply;
}

const quoted = (site: Site, quotes: readonly Quote[]): BlockReply =>
  setOut(site, { outcome: "full", statements: [], missing: [], quotes: quotes.map(({ passage }) => ({ passage })) });

/** The passage in which the owner sums themselves up. */
export function summaryOf(site: Site): BlockReply {
  const opening = openingOf(site.manifest);
  return quoted(site, opening ? [{ passage: opening.id }] : []);
}

/** The passages of a reply that are shown unfolded. */
export const shownIn = ({ answer }: BlockReply): string[] =>
  answer
    .flatMap((block) => (block.type === "quotation" ? block.passages : []))
    .flatMap(({ role, text }) => (role === "rest" ? [] : text));

/** The owner's answers to what recruiters ask first, as many as fit on a page. */
export function highlightsOf(site: Site, today: string): BlockReply {
  const { manifest, config } = site;
  const opening = openingOf(manifest)?.id;
  let quotes: Quote[] = [];
  for (const question of QUESTIONS) {
    const found = answerFromNotes({ manifest, owner: config.owner, question, history: [], conciseness: 75, today });
    const more = [...quotes, ...found.quotes.filter(({ passage, related }) => !related && passage !== opening)];
    if (found.outcome === "full" && shownIn(quoted(site, more)).join(" ").split(" ").length <= ROOM_WORDS)
      quotes = more;
  }
  return quoted(site, quotes);
}
