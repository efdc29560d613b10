import type { Candidate } from "../adjudicator/index.ts";
import type { Notes } from "../answerer/index.ts";
import { chooseMatches } from "./choose-matches.ts";
import { searchMatches } from "./matches.ts";
import { needsOf } from "./need.ts";
import type { Posting } from "./posting.ts";

/** The `notes` provider's candidate for a posting: for each requirement, the passages to quote, or none. */
export function draftPostingFromNotes(posting: Posting, notes: Notes): Candidate {
  const sentences = needsOf(posting).map((need) => {
    const ids = chooseMatches(need, searchMatches(need, notes)).map(({ sentence }) => sentence.source.evidence.id);
    return { text: null, evidence: [...new Set(ids)] };
  });
  const coverage = sentences.some(({ evidence }) => evidence.length > 0) ? "partial" : "none";
  return { coverage, confidence: 1, sentences };
}
