import type { Shown } from "../adjudicator/verdict.ts";
import type { Requirement } from "../turn/types.ts";
import { inQuotes } from "./as-text.ts";
import type { ReplyContext } from "./context.ts";
import { bareLeadIn, layOutEvidence } from "./lay-out-evidence.ts";
import { mergeRepeats } from "./merge-repeats.ts";
import type { Sources } from "./sources.ts";
import { withAfterwords } from "./with-afterwords.ts";

const INTRODUCTION =
  "Here is each requirement of your posting beside what the notes say. Where they are silent, that says nothing either way.";
const BEYOND = "Anything beyond that is not covered in the notes.";
const SILENCE = {
  full: [],
  partial: [BEYOND],
  near: [BEYOND],
  none: ["This is not covered in the notes."],
};

const nearestLeadIn = (heading: string): string => `The nearest that I found, under ${heading}:`;

/** Each requirement, marked as the visitor's, over its evidence. There is no score and no verdict. */
export function layOutPosting(
  requirements: readonly Requirement[],
  unread: number,
  context: ReplyContext,
  sources: Sources,
): { paragraphs: string[]; shown: Shown[] } {
  const paragraphs = [INTRODUCTION];
  if (unread > 0) {
    const count = unread === 1 ? "The last requirement was" : `The last ${unread} requirements were`;
    paragraphs.push(`${count} not compared, because the posting is long. Paste that part on its own.`);
  }
  const shown: Shown[] = [];
  for (const { text, coverage, sentences } of requirements) {
    const quoted = sentences.flatMap((ruling) => ruling.shown);
    const runs = withAfterwords(mergeRepeats(quoted, sources), context);
    shown.push(...runs);
    paragraphs.push(
      `Your posting says: ${inQuotes(text)}`,
      ...layOutEvidence(runs, sources, coverage === "near" ? nearestLeadIn : bareLeadIn),
      ...SILENCE[runs.length > 0 ? coverage : "none"],
    );
  }
  return { paragraphs, shown };
}
