import type { Source } from "../prover/index.ts";
import { memoize, substanceOf } from "../text/index.ts";
import type { Claim, Gate } from "./gate.ts";
import { findStrayFigures } from "./stray-figures.ts";
import { findStrayNames } from "./stray-names.ts";

const substanceOfPassage = memoize(({ evidence }: Source) => substanceOf(`${evidence.heading} ${evidence.text}`));

function sharesSubstance({ substance, cited }: Claim): boolean {
  return cited.some((source) => [...substance].some((stem) => substanceOfPassage(source).has(stem)));
}

/** Rejects what the cited passages plainly lack. Mere paraphrase passes, and is quoted. */
export const evidenceGate: Gate = {
  name: "evidence",
  checkClaim: (claim, { notes }) => {
    const unknown = claim.ids.filter((id) => !notes.source(id));
    if (unknown.length > 0) return unknown.map((id) => `cites "${id.slice(0, 40)}", which is not in the notes`);
    if (claim.ids.length === 0) return ["cites nothing"];
    if (claim.text === null || claim.isAssent) return [];
    const strays = [
      ...findStrayFigures(claim).map((figure) => `gives the figure or date "${figure}", which the cited notes do not`),
      ...findStrayNames(claim, notes).map((name) => `names "${name}", which the cited notes do not`),
    ];
    const isUnrelated = strays.length === 0 && claim.substance.size > 0 && !sharesSubstance(claim);
    return isUnrelated ? ["has nothing in common with the notes that it cites"] : strays;
  },
};
