import type { Policy } from "../policy/index.ts";
import { NAME, type Source } from "../prover/index.ts";
import { isPast, memoize, stemOf } from "../text/index.ts";
import { type Credit, findCredits } from "./credits.ts";
import type { Gate } from "./gate.ts";

/** The rank of "built". Below it, one verb for another is paraphrase: "reviewed" for "checked". */
const MAKING = 3;

const creditsOf = memoize((policy: Policy) =>
  memoize(({ sentences, persona }: Source) => sentences.flatMap(({ tokens }) => findCredits(tokens, persona, policy))),
);

/** The credit that is most nearly about the same work, and how many words say so. */
function nearest(claimed: Credit, credits: readonly Credit[]): { word?: string; shared: number } {
  return credits.reduce<{ word?: string; shared: number }>(
    (best, { word, work }) => {
      // "Designed and built the rota" names its work only after the second verb.
      const shared =
        work.length === 0 && word === claimed.word
          ? Infinity
          : work.filter((stem) => claimed.work.includes(stem)).length;
      return shared > best.shared ? { word, shared } : best;
    },
    { shared: -1 },
  );
}

/** Whether a passage says that the same work "was done by Sam", in whatever verb. */
function hasOtherAgent({ work }: Credit, { sentences }: Source): boolean {
  return sentences.some(({ tokens, keys }) => {
    const by = keys.findIndex((key, at) => key === "by" && /^(?:was|were)$/.test(keys[at - 2] ?? ""));
    const agent = tokens[by + 1];
    return by > 2 && agent?.capitalised && agent.key !== NAME && work.includes(stemOf(keys[by - 3] ?? ""));
  });
}

/** Why the notes do not bear out a credit that the draft gives the owner, if they plainly do not. */
function findUpgrade(claimed: Credit, written: readonly Credit[], cited: readonly Source[]): string[] {
  // "Ran the team" is as good as "led" it, though "ran the tests" claims no more than "wrote" them.
  const isEnough = ({ word, rank }: Credit): boolean => (stemOf(word) === "run" ? MAKING + 1 : rank) >= claimed.rank;
  const owners = written.filter(({ to }) => to === "owner");
  const support = nearest(claimed, owners.filter(isEnough));
  const weaker = nearest(
    claimed,
    owners.filter((credit) => !isEnough(credit)),
  );
  if (weaker.shared > support.shared && (weaker.shared > 0 || claimed.rank > MAKING)) {
    return [`says "${claimed.word}" where the notes say "${weaker.word}"`];
  }
  const isUnsaid = claimed.rank > MAKING && !written.some(({ to, word }) => to === "owner" || word === claimed.word);
  if (isUnsaid && cited.some((source) => hasOtherAgent(claimed, source))) {
    return [`says "${claimed.word}" of the owner, where the notes give that work to someone else`];
  }
  const others = nearest(
    claimed,
    written.filter(({ to, word }) => to === "other" && stemOf(word) === stemOf(claimed.word)),
  );
  const isOthers = others.shared > (support.word ? Math.max(support.shared, 1) : -1);
  return isOthers ? [`says "${claimed.word}" of the owner, where the notes say it of someone else`] : [];
}

export const claimBoundaryGate: Gate = {
  name: "claim-boundary",
  checkClaim: ({ tokens, cited }, { notes, policy }) =>
    findCredits(tokens, notes.persona, policy)
      .filter(({ to, rank }) => to === "owner" && rank >= MAKING)
      // A job title is often only in the heading.
      .filter(({ word }) => isPast(word) || !cited.some(({ heading }) => heading.topic.has(stemOf(word))))
      .flatMap((claimed) => findUpgrade(claimed, cited.flatMap(creditsOf(policy)), cited)),
};
