import { answerFromNotes } from "@pats/core/answerer";
import type { Finding, Found } from "@pats/core/turn";
import { cacheEntry } from "./answer-cache.ts";
import { askModels, ceilingOf, type Round } from "./ask-models.ts";
import type { Inquiry } from "./inquiry.ts";
import type { Panel } from "./panel.ts";

export interface Consulted extends Round {
  readonly finding: Finding;
  readonly cached: boolean;
}

/** A finding that no model was asked for. */
export const unpaid = (finding: Finding): Consulted => ({ finding, attempts: [], costUsd: 0, cached: false });

function searchNotes({ site, dials, ...asked }: Inquiry): Found {
  return answerFromNotes({
    ...asked,
    manifest: site.manifest,
    owner: site.config.owner,
    conciseness: dials.conciseness,
  });
}

/** A round is worth repeating if its review failed, or a provider that dropped out of it might have done better. */
function isSettled({ finding, attempts }: Round): boolean {
  if (attempts.some(({ withheld }) => withheld === "review-failed")) return false;
  return finding?.outcome === "full" || attempts.every(({ status }) => status === "admitted");
}

/** What the notes say: from the cache or the models, or from a search when there is no key, no money or no draft. */
export async function consult(panel: Panel, inquiry: Inquiry): Promise<Consulted> {
  if (panel.providers.length === 0) return unpaid(searchNotes(inquiry));
  const cache = inquiry.history.length === 0 ? cacheEntry(panel, inquiry) : undefined;
  const known = await cache?.read();
  if (known) return { ...unpaid(known), cached: true };

  const ceiling = ceilingOf(panel, inquiry);
  if ((await panel.purse?.reserve(ceiling)) === false) return unpaid(searchNotes(inquiry));
  const round = await askModels(panel, inquiry);
  await panel.purse?.settle(ceiling, round.costUsd);
  if (round.finding) {
    if (isSettled(round)) await cache?.write(round.finding);
    return { ...round, finding: round.finding, cached: false };
  }
  // A search that misses proves too little to refuse on, when the models may be back in a moment.
  const found = searchNotes(inquiry);
  return { ...round, finding: found.outcome === "none" ? { outcome: "timeout" } : found, cached: false };
}
