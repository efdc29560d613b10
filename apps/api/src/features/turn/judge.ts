import { adjudicate, candidateSchema, type Rejected, type Verdict } from "@pats/core/adjudicator";
import { toFinding } from "@pats/core/coverage";
import { type Manifest, passageById } from "@pats/core/notes";
import { judgePosting } from "@pats/core/posting";
import type { Finding } from "@pats/core/turn";
import type { Brief } from "../../platform/providers/provider.ts";
import type { BlockedDraft } from "./types.ts";

const KEPT_CHARACTERS = 2000;
const KEPT_SENTENCES = 100;

export interface Judgement {
  readonly verdict: Verdict;
  /** Absent when the candidate was rejected. */
  readonly finding?: Finding | undefined;
}

/** The only way from a provider's output to something that a visitor may read. */
export function judge(candidate: unknown, { site, question, history, posting }: Brief): Judgement {
  const { manifest, policy } = site;
  const { owner } = site.config;
  if (posting) return judgePosting(candidate, posting, { manifest, owner, policy });
  const verdict = adjudicate(candidate, { evidence: manifest.passages, question, owner, policy });
  return {
    verdict,
    finding: verdict.admitted ? toFinding(verdict, { manifest, owner, question, history }) : undefined,
  };
}

const draftedSentences = candidateSchema.pick({ sentences: true }).loose();

export function blockedDraft(candidate: unknown, { failures }: Rejected, manifest: Manifest): BlockedDraft {
  const drafted = draftedSentences.safeParse(candidate).data?.sentences;
  if (!drafted) {
    const raw = typeof candidate === "string" ? candidate : JSON.stringify(candidate);
    return { sentences: [], failures, raw: raw.slice(0, KEPT_CHARACTERS) };
  }
  const sentences = drafted.slice(0, KEPT_SENTENCES).map(({ text, evidence }) => ({
    text: text?.slice(0, KEPT_CHARACTERS) ?? null,
    evidence: [...new Set(evidence)]
      .flatMap((id) => passageById(manifest, id) ?? [])
      .map(({ id, heading, text }) => ({ id, heading, text })),
  }));
  return { sentences, failures };
}
