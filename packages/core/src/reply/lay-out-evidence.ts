import type { Shown } from "../adjudicator/verdict.ts";
import { asText, inQuotes } from "./as-text.ts";
import type { Sources } from "./sources.ts";
import type { Run } from "./with-afterwords.ts";

/** Neighbouring runs of one kind under one heading. */
interface Group {
  readonly kind: Shown["kind"];
  readonly label: string;
  /** It is about something other than the group before it. */
  readonly moves: boolean;
  readonly runs: Shown[];
}

const POINTS_BACK = /^(it|its|this|that|these|those|they|their|he|she|both|then|there)\b/i;

/** "It failed" set under a passage that it did not follow would seem to be about that one. */
function wouldMisattach(run: Shown, before: Shown | undefined, sources: Sources): boolean {
  if (run.kind !== "quotation" || !before || !POINTS_BACK.test(run.text)) return false;
  return !before.evidence.some((id) => sources.follows(run.evidence[0], id));
}

function group(shown: readonly Run[], sources: Sources): Group[] {
  const groups: Group[] = [];
  for (const run of shown) {
    const label = [...new Set(run.evidence.map(sources.label))].join("; ");
    const last = groups.at(-1);
    const stays = last === undefined || (run.comments && run.kind === "quotation");
    const moves = !stays && (last.label !== label || wouldMisattach(run, last.runs.at(-1), sources));
    if (last?.kind === run.kind && last.label === label && !moves) last.runs.push(run);
    else groups.push({ kind: run.kind, label, moves, runs: [run] });
  }
  return groups;
}

/**
 * Paragraphs of proved sentences and quotations. Every quotation stands under its heading, and so does a proved
 * sentence that moves to another one. `leadIn` words the caption of a quotation that opens the answer.
 */
export function layOutEvidence(shown: readonly Run[], sources: Sources, leadIn: (heading: string) => string): string[] {
  const cited = ({ text, evidence }: Shown): string => `${asText(text)} ${sources.cite(evidence)}`;
  let named: string | undefined;
  return group(shown, sources).map(({ kind, label, moves, runs }, index) => {
    const isNamed = named === label;
    if (moves || kind === "quotation") named = label;
    const heading = inQuotes(label);
    const moved = moves ? `Separately, under ${heading}:` : undefined;
    if (kind === "proved") return [moved, runs.map(cited).join(" ")].filter(Boolean).join("\n");
    const added = isNamed ? "The notes add:" : `The notes add, under ${heading}:`;
    const caption = moved ?? (index > 0 ? added : leadIn(heading));
    return [caption, ...runs.map((run) => `> ${cited(run)}`)].join("\n");
  });
}

export const bareLeadIn = (heading: string): string => `Under ${heading}:`;
