import type { Site } from "@pats/core/site";
import { memoize } from "@pats/core/text";
import type { Finding } from "@pats/core/turn";
import { LRUCache } from "lru-cache";
import { notesProvider } from "../../platform/providers/notes.ts";
import type { Brief, Provider } from "../../platform/providers/provider.ts";
import { type Round, race } from "./race.ts";

/** Who answers, and within what. */
export interface Panel {
  readonly providers: readonly Provider[];
  readonly deadlineMs: number;
  /** Sets money aside before paid calls, and says whether there was enough. Without it there is no budget. */
  reserve?(usd: number): Promise<boolean>;
}

const CACHED_ANSWERS = 1000;

/** A site is replaced when its notes or policy change, and its answers go with it. */
const cacheOf = memoize((_site: Site) => new LRUCache<string, Finding>({ max: CACHED_ANSWERS }));

/** A round is worth repeating if any provider that dropped out of it might have done better. */
function isSettled({ finding, attempts }: Round): boolean {
  return finding.outcome === "full" || attempts.every(({ status }) => status === "admitted");
}

/** The verified finding for a brief: from the cache, the models, or `notes` when there is no key or no money. */
export async function consult(panel: Panel, brief: Brief): Promise<Round & { readonly cached: boolean }> {
  const cache = brief.history.length === 0 && !brief.posting ? cacheOf(brief.site) : undefined;
  const key = `${panel.providers.length} ${brief.conciseness} ${brief.question}`;
  const known = cache?.get(key);
  if (known) return { finding: known, attempts: [], cached: true };

  const models = panel.providers.map((provider) => ({ provider, ceiling: provider.ceiling(brief) }));
  const ceiling = models.reduce((sum, model) => sum + model.ceiling, 0);
  const outOfMoney = ceiling > 0 && (await panel.reserve?.(ceiling)) === false;
  const runners = outOfMoney || models.length === 0 ? [{ provider: notesProvider, ceiling: 0 }] : models;
  const round = await race(runners, brief, panel.deadlineMs);
  if (!outOfMoney && isSettled(round)) cache?.set(key, round.finding);
  return { ...round, cached: false };
}
