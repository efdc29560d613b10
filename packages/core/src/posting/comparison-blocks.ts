import type { BlockOf, Comparison, Look, Priority, Requirement } from "../turn/index.ts";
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
/** How many names the verdict's lists share, so that it fits a phone's screen. */
const MOST_NAMES = 9;

const lookOf = ({ status, doubtful }: Requirement): Look => (doubtful ? "doubtful" : status);

function headline({ requirements: all, unread }: Comparison): string {
  const isJudged = all.some(({ status }) => status !== "related" && status !== "unknown");
  const [opening, look] = isJudged ? ["The notes meet", "met"] : ["I found related notes for", "related"];
  const share = (rows: typeof all): string => `${rows.filter((row) => lookOf(row) === look).length} of ${rows.length}`;
  const musts = all.filter(({ priority }) => priority === "must");
  const including = musts.length > 1 && musts.length < all.length ? `, including ${share(musts)} must-haves` : "";
  return `${opening} ${share(all)} requirements${including}.${unread ? ` I left ${unread} more unread.` : ""}`;
}

/** `inFull` names every requirement, for a verdict that has no rows below it. */
export function verdictOn(comparison: Comparison, inFull = false): BlockOf<"summary"> {
  const rowsOf = (look: Look): Requirement[] => comparison.requirements.filter((row) => lookOf(row) === look);
  const looks = (Object.keys(WORDS) as Look[]).filter((look) => rowsOf(look).length > 0);
  const listed = looks.filter((look) => inFull || (look !== "met" && look !== "related"));
  const lists = listed.map((look) => {
    const rows = rowsOf(look);
    const names = rows.slice(0, inFull ? undefined : MOST_NAMES / listed.length).map(({ text }) => labelOf(text));
    const label = rows.every(({ silent }) => silent) ? "The notes don't mention" : WORDS[look][1];
    return { look, label, names, more: rows.length - names.length };
  });
  const tally = looks.map((look) => ({ look, label: WORDS[look][0], count: rowsOf(look).length }));
  return { type: "summary", role: comparison.role, text: headline(comparison), tally, lists };
}

/** A row, but for its citations and quotations. */
export function rowOf(row: Requirement): Omit<BlockOf<"requirement">, "citations" | "quotations"> {
  const [{ text, status, priority, note, silent }, look] = [row, lookOf(row)];
  const label = silent ? "Not in the notes" : look === "unknown" ? "I found nothing on this" : WORDS[look][0];
  return { type: "requirement", text, status, group: GROUPS[priority], look, label, ...(note && { note }) };
}
