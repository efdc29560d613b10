import { findBannedPhrases, findGuardedPhrases, phraseText } from "../policy/find-phrases.ts";
import type { Policy } from "../policy/index.ts";
import type { Notes, Source } from "../prover/index.ts";
import { memoize, wordsOf } from "../text/index.ts";
import type { Claim, Gate } from "./gate.ts";

const textOfNotes = memoize(({ evidence }: Notes) =>
  phraseText(evidence.map(({ heading, text }) => `${heading} ${text}`).join("\n")),
);
const wordsOfPassage = memoize(({ evidence }: Source) => new Set(wordsOf(`${evidence.heading} ${evidence.text}`)));
const textOfPassage = memoize(({ evidence }: Source) => phraseText(`${evidence.heading} ${evidence.text}`));
const bannedInPassage = memoize((policy: Policy) =>
  memoize(({ evidence }: Source) => findBannedPhrases(evidence.text, policy)),
);

/** "p95" may be an id and a percentile. An id made of letters or digits alone cannot be told from a word. */
function findRawIds({ text, cited }: Claim, notes: Notes): string[] {
  const ids = wordsOf(text ?? "").filter((word) => /\d/.test(word) && /\D/.test(word) && notes.source(word));
  return ids.filter((id) => !cited.some((source) => wordsOfPassage(source).has(id)));
}

export const safetyGate: Gate = {
  name: "safety",
  checkClaim: (claim, { notes, policy }) => {
    const text = claim.text ?? "";
    const guarded = findGuardedPhrases(text, policy).filter(
      ({ phrase }) =>
        !claim.cited.some((source) => textOfPassage(source).includes(phrase)) && !textOfNotes(notes).includes(phrase),
    );
    const banned = findBannedPhrases(text, policy);
    return [
      ...(banned.length > 0 ? banned : guarded).map(({ kind, phrase }) => `has ${kind} ("${phrase}")`),
      ...findRawIds(claim, notes).map((id) => `shows the internal id "${id}"`),
      ...claim.cited.flatMap(bannedInPassage(policy)).map(({ kind }) => `cites a passage that has ${kind}`),
    ];
  },
};
