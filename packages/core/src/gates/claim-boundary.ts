import { isPast, stemOf, substanceOf, tokensOf } from "../text/index.ts";
import { type Credit, findCredits } from "./credits.ts";
import type { Gate } from "./gate.ts";

/** The rank of "built". Below it, one verb for another is paraphrase: "reviewed" for "checked". */
const MAKING = 3;

/** The credit that is most nearly about the same work, and how many words say so. */
function nearest(claimed: Credit, credits: readonly Credit[]): { word?: string; shared: number } {
  const scored = credits.map(({ word, work }) => ({
    word,
    // "Designed and built the rota" names its work only after the second verb.
    shared: work.length === 0 && word === claimed.word ? Infinity : work.filter((w) => claimed.work.includes(w)).length,
  }));
  return scored.sort((a, b) => b.shared - a.shared)[0] ?? { shared: -1 };
}

/** Why the notes do not bear out a credit that the draft gives the owner, if they plainly do not. */
function findUpgrade(claimed: Credit, written: readonly Credit[]): string[] {
  // "Ran the team" is as good as "led" it, though "ran the tests" claims no more than "wrote" them.
  const isEnough = ({ word, rank }: Credit): boolean => (stemOf(word) === "run" ? MAKING + 1 : rank) >= claimed.rank;
  const owners = written.filter(({ to }) => to === "owner");
  const lesser = owners.filter((credit) => !isEnough(credit));
  const others = written.filter(({ to, word }) => to === "other" && stemOf(word) === stemOf(claimed.word));
  const support = nearest(claimed, owners.filter(isEnough));
  const weaker = nearest(claimed, lesser);
  if (weaker.shared > support.shared && (weaker.shared > 0 || claimed.rank > MAKING)) {
    return [`says "${claimed.word}" where the notes say "${weaker.word}"`];
  }
  const isOthers = nearest(claimed, others).shared > (support.word ? Math.max(support.shared, 1) : -1);
  return isOthers ? [`says "${claimed.word}" of the owner, where the notes say it of someone else`] : [];
}

export const claimBoundaryGate: Gate = {
  name: "claim-boundary",
  checkClaim: ({ tokens, cited }, { owner, policy }) => {
    const claimed = findCredits(tokens, owner, policy)
      .filter(({ to, rank }) => to === "owner" && rank >= MAKING)
      // A job title is often only in the heading.
      .filter(({ word }) => isPast(word) || !cited.some(({ heading }) => substanceOf(heading).has(stemOf(word))));
    const written = claimed.length > 0 ? cited.flatMap(({ text }) => findCredits(tokensOf(text), owner, policy)) : [];
    return claimed.flatMap((credit) => findUpgrade(credit, written));
  },
};
