import { entriesOf } from "../text/index.ts";
import bannedPhrases from "./banned-phrases.json";
import guardedPhrases from "./guarded-phrases.json";
import type { PolicyExtension } from "./policy-extension.ts";
import verbLadder from "./verb-ladder.json";

/** Patterns over folded text, keyed by what an owner would call them. */
export type PhraseList = Readonly<Record<string, readonly string[]>>;

/** Plain data that is never mutated, so it can be hashed and caches may key on its identity. */
export interface Policy {
  /** Never shown: they withhold a passage and reject a draft. */
  readonly bannedPhrases: PhraseList;
  /** Harmless in an owner's notes, so they reject a draft only when the notes lack them. */
  readonly guardedPhrases: PhraseList;
  /** The site's own banned phrases, as literal text. */
  readonly sitePhrases: readonly string[];
  /** How much credit a verb claims, from 1 (watched) to 5 (owned). */
  readonly verbs: Readonly<Record<string, number>>;
  readonly minimumConfidence: number;
  readonly boundaries: PolicyExtension["boundaries"];
  readonly openTopics: readonly string[];
}

/** The topic under which `boundaries` holds the gaps that the owner closed as boundaries. */
export const MARKED_TOPIC = "marked in the console";

export const defaultPolicy: Policy = {
  bannedPhrases,
  guardedPhrases,
  sitePhrases: [],
  verbs: Object.fromEntries(
    Object.entries(verbLadder).flatMap(([rank, lines]) => entriesOf(lines).map((verb) => [verb, Number(rank)])),
  ),
  minimumConfidence: 0.5,
  boundaries: {},
  openTopics: [],
};

/** The default policy with a site's additions, which can tighten the gates and never loosen them. */
export function extendPolicy(extension: PolicyExtension): Policy {
  return {
    ...defaultPolicy,
    sitePhrases: extension.bannedPhrases,
    verbs: { ...extension.verbs, ...defaultPolicy.verbs },
    minimumConfidence: Math.max(defaultPolicy.minimumConfidence, extension.minimumConfidence ?? 0),
    boundaries: extension.boundaries,
    openTopics: extension.openTopics,
  };
}
