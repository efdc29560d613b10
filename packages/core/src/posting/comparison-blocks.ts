import type { Block, BlockOf, Comparison, Look, Priority, Requirement } from "../turn/index.ts";
import { MOST_PASSAGES } from "./judge-rows.ts";
import { labelOf } from "./terms.ts";

/** For each look, best first: a row's label, and what opens its list in the verdict. */
const WORDS: Record<Look, readonly [label: string, list: string]> = {
  met: ["Met", "Met:"],
  related: ["Related notes", "Related notes on"],
  partly: ["Partly met", "Partly met:"],
  doubtful: ["Possible caveat", "The notes may limit or deny"],
  unmet: ["Notes say no", "The notes say no to"],
  unknown: ["Nothing found", "I found nothing on"],
};
const GROUPS: Record<Priority, string> = { must: "Must-haves", duty: "The work", nice: "Nice to have" };
/** How many names a list has, so that the verdict fits a phone's screen. */
const MOST_NAMES = 4;

const lookOf = ({ status, doubtful }: Requirement): Look => (doubtful ? "doubtful" : status);

function headline({ requirements, unread }: Comparison): string {
  const isJudged = requirements.some(({ status }) => status !== "related" && status !== "unknown");
  const share = (rows: readonly Requirement[]): string =>
    `${rows.filter((row) => lookOf(row) === (isJudged ? "met" : "related")).length} of ${rows.length}`;
  const musts = requirements.filter(({ priority }) => priority === "must");
  const including =
    musts.length > 1 && musts.length < requirements.length ? `, including ${share(musts)} must-haves` : "";
  const counted = `${share(requirements)} requirement${requirements.length > 1 ? "s" : ""}${including}.`;
  return `${isJudged ? "The notes meet" : "I found related notes for"} ${counted}${unread ? ` I left ${unread} more unread.` : ""}`;
}

/** `inFull` names every requirement, for a verdict that has no rows below it. */
export function verdictOn(comparison: Comparison, inFull = false): BlockOf<"summary"> {
  const looks = (Object.keys(WORDS) as Look[])
    .map((look) => ({ look, rows: comparison.requirements.filter((row) => lookOf(row) === look) }))
    .filter(({ rows }) => rows.length > 0);
  const lists = looks
    .slice(Number(!inFull) && looks.filter(({ look }) => look === "met" || look === "related").length)
    .map(({ look, rows }) => {
      const names = rows.slice(0, inFull ? undefined : MOST_NAMES).map(({ text }) => labelOf(text));
      const label = rows.every(({ silent }) => silent) ? "The notes don't mention" : WORDS[look][1];
      return { look, label, names, more: rows.length - names.length };
    });
  const tally = looks.map(({ look, rows }) => ({ look, label: WORDS[look][0], count: rows.length }));
  return { type: "summary", role: comparison.role, text: headline(comparison), tally, lists };
}

/** The verdict, then a row for each requirement. `quote` cites passages and sets them under their headings. */
export function comparisonBlocks(
  { comparison, verdictOnly }: { comparison: Comparison; verdictOnly?: boolean },
  quote: (ids: readonly string[], about: string) => Pick<BlockOf<"requirement">, "citations" | "quotations">,
): Block[] {
  const rows = (verdictOnly ? [] : comparison.requirements).map((row): Block => {
    const { text, status, priority, evidence, note, silent } = row;
    const label =
      status !== "unknown" ? WORDS[lookOf(row)][0] : silent ? "Not in the notes" : "I found nothing on this";
    const quoted = quote(evidence.slice(0, MOST_PASSAGES), text);
    return {
      type: "requirement",
      text,
      status,
      group: GROUPS[priority],
      look: lookOf(row),
      label,
      ...(note && { note }),
      ...quoted,
    };
  });
  return [verdictOn(comparison, verdictOnly), ...rows];
}
