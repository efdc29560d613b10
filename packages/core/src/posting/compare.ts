import { type Manifest, passageById } from "../notes/index.ts";
import type { Owner } from "../site/owner.ts";
import { memoize, substanceOf } from "../text/index.ts";
import type { Comparison, Finding, Posting, Requirement } from "../turn/index.ts";
import { searchRequirement } from "./search-requirement.ts";
import { has, without } from "./wording.ts";

/** An id is made from its passage's words, so a sum of the ids changes with the notes. */
const versionOf = memoize(({ passages }: Manifest) => passages.reduce((sum, { id }) => sum + parseInt(id, 36), 0));

/** A posting beside what a search of the notes finds. */
export function searchPosting({ role, requirements, unread }: Posting, manifest: Manifest, today: string): Comparison {
  const rows = requirements.map((asked) => searchRequirement(asked, manifest, today));
  return { role, requirements: rows, unread, notes: versionOf(manifest) };
}

/** An earlier comparison as the notes now stand. A row is searched for afresh unless all that it rested on is still there. */
export function followNotes(comparison: Comparison, manifest: Manifest, today: string): Comparison {
  if (comparison.notes === versionOf(manifest)) return comparison;
  const stands = ({ evidence, note }: Requirement): boolean =>
    !note && evidence.length > 0 && evidence.every((id) => passageById(manifest, id));
  const rows = comparison.requirements.map((row) => (stands(row) ? row : searchRequirement(row, manifest, today)));
  return { ...comparison, requirements: rows, notes: versionOf(manifest) };
}

export function findingOf(comparison: Comparison, verdictOnly = false): Finding {
  const isWhole = comparison.requirements.every(({ status }) => status !== "unknown");
  return { outcome: isWhole ? "full" : "partial", comparison, verdictOnly };
}

/** Whether a question asks how the owner compares, and nothing else: "Is she a good fit?", but not "...for a start-up?" */
export function asksForVerdict(question: string, { name }: Owner): boolean {
  const rest = substanceOf(without("recapPadding", without("recap", question)));
  return has("recap", question) && [...rest].every((stem) => substanceOf(name).has(stem));
}
