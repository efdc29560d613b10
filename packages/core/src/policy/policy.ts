import { entriesOf } from "../text/index.ts";
import type { PolicyExtension } from "./policy-extension.ts";
import verbLadder from "./verb-ladder.json";

/** Plain data that is never mutated, so it can be hashed and caches may key on its identity. */
export interface Policy {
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
    sitePhrases: extension.bannedPhrases,
    verbs: { ...extension.verbs, ...defaultPolicy.verbs },
    minimumConfidence: Math.max(defaultPolicy.minimumConfidence, extension.minimumConfidence ?? 0),
    boundaries: extension.boundaries,
    openTopics: extension.openTopics,
  };
}
