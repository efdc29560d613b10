import type { Evidence } from "../notes/index.ts";
import { findBannedPhrases, findGuardedPhrases } from "../policy/index.ts";
import { keysOf, memoize } from "../text/index.ts";
import type { Claim, Gate } from "./gate.ts";
import { evidenceById, tokensOfEvidence, wholeText } from "./read-evidence.ts";

/** A guarded phrase is harmless where it is the owner's own, as "system prompt" may be an engineer's. */
const ownPhrasesOf = memoize((evidence: readonly Evidence[]) => {
  const found = evidence.flatMap((passage) => findGuardedPhrases(wholeText(passage)));
  return new Set(found.map(({ phrase }) => phrase));
});

/** "p95" may be an id and a percentile. An id made of letters or digits alone cannot be told from a word. */
function findRawIds({ tokens, cited }: Claim, evidence: readonly Evidence[]): string[] {
  const ids = keysOf(tokens).filter((key) => /\d/.test(key) && /\D/.test(key) && evidenceById(evidence).has(key));
  return ids.filter((id) => !cited.some((passage) => keysOf(tokensOfEvidence(passage)).includes(id)));
}

export const safetyGate: Gate = {
  name: "safety",
  checksAside: true,
  checkClaim: (claim, { evidence, policy }) => {
    const text = claim.text ?? "";
    const banned = findBannedPhrases(text, policy);
    const guarded = findGuardedPhrases(text).filter(({ phrase }) => !ownPhrasesOf(evidence).has(phrase));
    const inCited = claim.cited.flatMap((passage) => findBannedPhrases(passage.text, policy));
    return [
      ...(banned.length > 0 ? banned : guarded).map(({ kind, phrase }) => `has ${kind} ("${phrase}")`),
      ...findRawIds(claim, evidence).map((id) => `shows the internal id "${id}"`),
      ...inCited.map(({ kind }) => `cites a passage that has ${kind}`),
    ];
  },
};
