import type { Topic } from "../question/index.ts";
import { compiled, mayMatch } from "../text/index.ts";
import type { Indexed, NotesIndex, Section } from "./notes-index.ts";

/** The strength from which a passage holds a term. Below it, the passage is only near. */
export const HELD: number = 0.625;
const NEAR = 0.55;
/** "Analyst in Leeds" answers "where?" in words that no pattern expects, so the opening passage is always near. */
const OPENING = 0.6;
const LONGEST_TITLE = 8;
const YEAR = /\d{4}/;
const DATED = 1.2;
/** The first passage under a dated heading says what the job is, and the others what came of it. */
const OPENS = { section: 0.06, job: 0.6 };
/** Shorter than this, a profile's first passage is a strapline and no summary. */
const SHORTEST_OPENING = 60;

function byHeading({ title, line, headings }: Section, topic: Topic): number {
  const asksAt = topic.follows || !mayMatch(topic.asks, line) ? -1 : line.search(topic.asks);
  // "Why are you leaving your current job?" is not about what that job is.
  if (/^why .*\?$/i.test(title) && asksAt !== 0) return 0;
  if (asksAt >= 0) return 1.15;
  const depth = headings.findIndex((heading) => compiled(topic.heading).test(heading));
  if (depth < 0) return 0;
  // A job's title and employer can run long, but its dates are not there in passing.
  if (depth === 0 && YEAR.test(topic.heading.exec(headings[0] ?? "")?.[0] ?? "")) return DATED;
  // A sentence that introduces a list has many words in passing.
  if (depth === 0) return !title.endsWith("?") && line.split(" ").length > LONGEST_TITLE ? NEAR : 1;
  // The outermost heading is the file's title, which says little about any one passage.
  return depth === headings.length - 1 ? HELD : 0.85;
}

const cuesIn = (text: string, cues: RegExp): number => Math.min(new Set(text.match(compiled(cues))).size, 3);
const isIn = ({ passage }: Indexed, file?: string): boolean => passage.file.toLowerCase() === `${file}.md`;

/** The strongest sign decides whether a passage answers a topic. The others, and the hints, only order the answers. */
function strengthOf(
  entry: Indexed,
  topic: Topic,
  place: { heading: number; opensProfile: boolean; opensSection: boolean },
): number {
  // A CV keeps its dates in its headings.
  const says = cuesIn(topic.follows ? `${entry.section.headings[0]}. ${entry.folded}` : entry.folded, topic.says);
  const hints = cuesIn(entry.folded, topic.hints);
  const inFile = isIn(entry, topic.file);
  const signs = [
    Math.max(place.heading, entry.label && topic.heading.test(entry.label) ? 1.15 : 0),
    says && 0.85 + 0.1 * says,
    inFile && topic.byFile ? HELD : 0,
    place.opensProfile && topic.byOpening ? 1 : 0,
  ];
  const best = Math.max(...signs);
  const lean = (inFile ? 0.1 : 0) + (place.opensProfile && topic.opening ? 0.25 : 0);
  if (best < HELD && place.opensProfile && topic.opening) return OPENING;
  if (best < HELD) return Math.min(NEAR, Math.max(best, hints && 0.25 + 0.07 * hints) + lean);
  const others = signs.reduce((sum, sign) => sum + sign) - best;
  const opens = place.heading === DATED ? OPENS.job : OPENS.section;
  return best + 0.3 * others + 0.06 * hints + lean + (place.opensSection ? opens : 0);
}

/** How well each passage answers a topic. */
export function matchTopic({ entries, sections }: NotesIndex, topic: Topic): Float32Array {
  const headings = new Map(sections.map((section) => [section, byHeading(section, topic)]));
  const profile = entries.filter((entry) => isIn(entry, "profile"));
  const opening = profile.find(({ passage }) => passage.text.length > SHORTEST_OPENING) ?? profile[0];
  return Float32Array.from(entries, (entry, position) =>
    strengthOf(entry, topic, {
      heading: headings.get(entry.section) ?? 0,
      opensProfile: entry === opening,
      opensSection: entry.section.members[0] === position,
    }),
  );
}
