import type { Evidence, Manifest } from "@pats/core/notes";
import type { Site } from "@pats/core/site";
import { memoize } from "@pats/core/text";
import { timelineFacts } from "@pats/core/timeline";
import type { Dials, Exchange, Statement } from "@pats/core/turn";
import { utcDay } from "../../platform/storage/period.ts";

/** What the notes are asked. It holds no contact details. */
export interface Inquiry {
  readonly site: Site;
  readonly question: string;
  readonly history: readonly Exchange[];
  readonly dials: Dials;
  /** An ISO date. */
  readonly today: string;
}

/** What models may cite: the passages, then the lengths of time that code worked out from their dates. */
export interface Briefing {
  readonly passages: readonly Evidence[];
  /** The passages behind an id: itself, unless it names something worked out. */
  sourcesOf(id: string): readonly string[];
  /** What was worked out, if an id names that. */
  factOf(id: string): Statement | undefined;
}

function brief(manifest: Manifest, today: string): Briefing {
  const facts = new Map(timelineFacts(manifest, today).map((fact, at) => [`dates${at + 1}`, fact]));
  const heading = `Worked out from the notes' dates, as of ${today.slice(0, 7)}`;
  return {
    passages: [...manifest.passages, ...[...facts].map(([id, { text }]) => ({ id, heading, text }))],
    sourcesOf: (id) => facts.get(id)?.evidence ?? [id],
    factOf: (id) => facts.get(id),
  };
}

const latestOf = memoize((_manifest: Manifest): { month?: string; briefing?: Briefing } => ({}));

/** It changes only with the notes and the month, so that prompts stay in the vendors' caches. */
export function briefingOf({ site: { manifest }, today }: Pick<Inquiry, "site" | "today">): Briefing {
  const latest = latestOf(manifest);
  const month = today.slice(0, 7);
  if (latest.month !== month) Object.assign(latest, { month, briefing: undefined });
  latest.briefing ??= brief(manifest, today);
  return latest.briefing;
}

/** A short first question, for estimates and trial calls. */
export function sampleInquiry(site: Site, now: Date = new Date()): Inquiry {
  const today = utcDay(now);
  return { site, question: "What have you worked on?", history: [], dials: site.config.dials, today };
}
