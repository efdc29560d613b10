import type { Shown } from "../adjudicator/verdict.ts";
import { splitSentences } from "../text/index.ts";
import type { Sources } from "./sources.ts";

/** All that `quotations` show of one passage, each sentence once and in the owner's order. */
function unite(quotations: readonly string[], passageText: string): string[] {
  const spans = quotations.map((text) => ({ text, start: passageText.indexOf(text) }));
  if (spans.some(({ start }) => start < 0)) return [...new Set(quotations)];
  const runs: { start: number; end: number }[] = [];
  for (const { text, start } of spans.sort((a, b) => a.start - b.start)) {
    const last = runs.at(-1);
    const end = start + text.length;
    if (last && passageText.slice(last.end, Math.max(start, last.end)).trim() === "")
      last.end = Math.max(last.end, end);
    else runs.push({ start, end });
  }
  return runs.map(({ start, end }) => passageText.slice(start, end));
}

const isSame = (a: Shown, b?: Shown): boolean => a.text === b?.text && `${a.evidence}` === `${b.evidence}`;

/** Says nothing twice, except what a proved sentence may point back at: that stays right before it. */
export function mergeRepeats(shown: readonly Shown[], sources: Sources): Shown[] {
  const merged: Shown[] = [];
  const seen = new Set<string>();
  for (const [index, run] of shown.entries()) {
    const keys = splitSentences(run.text).map((sentence) => `${run.evidence} ${sentence}`);
    const isRepeat = keys.every((key) => seen.has(key));
    for (const key of keys) seen.add(key);
    const next = shown[index + 1];
    const isAntecedent = next?.kind === "proved" && next.evidence.some((id) => run.evidence.includes(id));
    if (isSame(run, merged.at(-1)) || (isRepeat && !isAntecedent)) continue;
    if (run.kind === "proved" || isAntecedent) {
      merged.push(run);
      continue;
    }

    const [id] = run.evidence;
    const start = merged.findLastIndex((other) => other.kind !== "quotation" || other.evidence[0] !== id) + 1;
    const texts = [...merged.splice(start), run].map(({ text }) => text);
    merged.push(...unite(texts, sources.passage(id).text).map((text) => ({ ...run, text })));
  }
  return merged;
}
