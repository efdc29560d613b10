import type { Shown } from "../adjudicator/index.ts";
import type { Notes } from "../answerer/index.ts";
import type { Policy } from "../policy/index.ts";
import { runsOf, type Sentence, withAntecedents, withCaveats } from "../prover/index.ts";
import { afterwordsOf } from "../reply/index.ts";
import type { Requirement } from "../turn/index.ts";
import { chooseMatches } from "./choose-matches.ts";
import { isCovered } from "./is-covered.ts";
import { type Match, searchMatches } from "./matches.ts";
import { isName, type Need } from "./need.ts";
import { denies } from "./standing.ts";

export interface PostingContext extends Notes {
  readonly policy: Policy;
}

/** For each passage, the matched sentences with those that must be shown beside them. */
function withContext(matches: readonly Match[]): Sentence[][] {
  const sentences = matches.map(({ sentence }) => sentence);
  return [...new Set(sentences.map(({ source }) => source))].map((source) =>
    withCaveats(source, withAntecedents(source.sentences.filter((sentence) => sentences.includes(sentence)))),
  );
}

function toRequirement({ text }: Need, coverage: Requirement["coverage"], matches: readonly Match[]): Requirement {
  const shown = withContext(matches).flatMap((sentences) => {
    const id = sentences[0]?.source.evidence.id ?? "";
    return runsOf(sentences).map((run): Shown => ({ kind: "quotation", text: run, evidence: [id] }));
  });
  return { text, coverage, sentences: shown.length > 0 ? [{ as: "quoted", shown }] : [] };
}

/** The passage that was cited may not be the notes' last word. */
function findDenial(need: Need, notes: Notes): Match | undefined {
  const { terms, phrases } = need;
  // A common word turns up in denials of all sorts of things.
  if (terms.length === 1 && !terms.some(isName)) return undefined;
  return searchMatches(need, notes).find(
    ({ whole, inHeading, sentence }) => whole.length === phrases.length && !inHeading && denies(sentence),
  );
}

/** Keeps the best of the sentences found for a requirement, and works out how far they cover it. */
export function weighEvidence(need: Need, found: readonly Match[], context: PostingContext): Requirement {
  const matches = chooseMatches(need, found);
  if (matches.length === 0) return toRequirement(need, "none", []);
  if (matches.every(({ isNear }) => isNear)) return toRequirement(need, "near", matches);

  const denial = findDenial(need, context);
  if (denial) return toRequirement(need, "partial", [...matches, denial]);
  const isQualified = ({ passage }: Match): boolean =>
    afterwordsOf(passage.id, context.manifest, context.owner).length > 0;
  const isFull = isCovered(need, matches, context.policy) && !matches.some(isQualified);
  return toRequirement(need, isFull ? "full" : "partial", matches);
}
