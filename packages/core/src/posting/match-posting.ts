import { searchNotes } from "../answerer/index.ts";
import type { Manifest } from "../notes/index.ts";
import type { Block, Finding, Requirement } from "../turn/index.ts";
import type { Posting } from "./posting.ts";

/** Each requirement beside the passage that a search finds for it. */
export function matchPosting(posting: Posting, manifest: Manifest): Finding {
  const requirements = posting.requirements.map((text): Requirement => {
    const hits = searchNotes(manifest, text, 1).filter(({ share }) => share > 0);
    const evidence = hits.map(({ passage }) => passage.id);
    return { text, status: evidence.length > 0 ? "related" : "unknown", evidence };
  });
  return { outcome: requirements.some(({ status }) => status === "unknown") ? "partial" : "full", requirements };
}

export function postingBlocks(
  finding: { requirements: readonly Requirement[] },
  cite: (id: string) => number,
): Block[] {
  return finding.requirements.map(({ text, status, evidence }) => ({
    type: "requirement",
    text,
    status,
    citations: evidence.map(cite),
  }));
}
