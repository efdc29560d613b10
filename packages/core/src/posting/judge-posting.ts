import { adjudicate, type Candidate, type Rejected, type Ruling, type Verdict } from "../adjudicator/index.ts";
import { readCandidate } from "../gates/index.ts";
import type { Finding } from "../turn/index.ts";
import { citedMatches, searchMatches } from "./matches.ts";
import { needsOf } from "./need.ts";
import type { Posting } from "./posting.ts";
import { type PostingContext, weighEvidence } from "./weigh-evidence.ts";

const DROPPED: Ruling = { as: "dropped", shown: [] };

const malformed = (reason: string): Rejected => ({ admitted: false, failures: [{ gate: "schema", reason }] });

/** Runs the gates on every entry that says or cites anything. An empty entry is how a draft says "nothing here". */
function runGates({ confidence, sentences }: Candidate, { manifest, owner, policy }: PostingContext): Verdict {
  const places = sentences.flatMap(({ text, evidence }, place) =>
    text === null && evidence.length === 0 ? [] : place,
  );
  const claims = {
    coverage: places.length > 0 ? "partial" : "none",
    confidence,
    sentences: places.map((place) => sentences[place]),
  };
  const verdict = adjudicate(claims, { evidence: manifest.passages, question: "", owner, policy });
  if (verdict.admitted) return verdict;
  const failures = verdict.failures.map((failure) => {
    const sentence = places[failure.sentence ?? -1];
    return sentence === undefined
      ? failure
      : { ...failure, sentence, reason: failure.reason.replace(/^Sentence \d+/, `Sentence ${sentence + 1}`) };
  });
  return { admitted: false, failures };
}

/**
 * Decides what a visitor may read beside each requirement. One failure rejects the whole candidate. Only quotations
 * are ever shown, and the candidate's own word on coverage counts for nothing.
 */
export function judgePosting(
  output: unknown,
  posting: Posting,
  context: PostingContext,
): { verdict: Verdict; finding?: Finding } {
  const read = readCandidate(output);
  if ("reason" in read) return { verdict: malformed(read.reason) };
  const gated = runGates(read.candidate, context);
  if (!gated.admitted) return { verdict: gated };

  const { confidence, sentences } = read.candidate;
  const needs = needsOf(posting);
  // A draft that loses count has still found passages. Which requirement each bears on is then worked out here.
  const pooled = sentences.length === needs.length ? undefined : sentences.flatMap(({ evidence }) => evidence);
  const requirements = needs.map((need, place) => {
    const matches = pooled
      ? searchMatches(need, context).filter(({ passage }) => pooled.includes(passage.id))
      : citedMatches(need, sentences[place]?.evidence ?? [], context);
    return weighEvidence(need, matches, context);
  });
  const outcome = posting.unread === 0 && requirements.every((each) => each.coverage === "full") ? "full" : "partial";
  const rulings = requirements.map((each) => each.sentences[0] ?? DROPPED);
  return {
    verdict: { admitted: true, coverage: outcome, confidence, sentences: rulings },
    finding: { outcome, requirements, unread: posting.unread },
  };
}
