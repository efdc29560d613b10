import { memoize } from "../text/index.ts";
import { leansOnPrevious } from "./guards/antecedents.ts";
import { remarksOn } from "./guards/remarks.ts";
import { afterthoughtsOn, castsDoubt, isRetracted } from "./guards/retractions.ts";
import { isInScene, settingsOf } from "./guards/scenes.ts";
import { isStatement } from "./guards/standing.ts";
import { isGreeting } from "./rules/skip-introduction.ts";
import type { Sentence, Source } from "./source.ts";
import { isPlainDeed } from "./syntax.ts";

/** A sentence that may bear on any other in its passage, wherever it stands. */
const reachesFar = memoize((sentence: Sentence): boolean => {
  if (sentence.qualifies || castsDoubt(sentence) || !isStatement(sentence)) return true;
  return mayBeAnothers(sentence) && sentence.rival !== "none";
});

function needsWholePassage(sentence: Sentence): boolean {
  return isRetracted(sentence) || afterthoughtsOn(sentence).length > 0;
}

/** A line of a CV is only known to be about the owner when its verb is. */
function mayBeAnothers(sentence: Sentence): boolean {
  return sentence.subject.kind !== "owner" && !isOwnersDeed(sentence);
}

function isOwnersDeed({ tokens, subject }: Sentence): boolean {
  return subject.kind !== "other" && isPlainDeed(tokens, subject.verb);
}

/**
 * The sentences that must be shown if the chosen ones are, in order and with the chosen among them. A caveat needs no
 * telltale word ("The funding ran out."), so the rule names what may stay behind: distant background, and plain deeds
 * of the owner's that qualify nothing and point at nothing shown.
 */
export function withCaveats(source: Source, chosen: readonly Sentence[]): Sentence[] {
  const { sentences } = source;
  if (chosen.some(needsWholePassage)) return [...sentences];
  const start = chosen[0]?.index ?? 0;
  const inScene = chosen.findLast(isInScene)?.index ?? 0;
  const wanted = new Set(chosen);
  const needed = new Set<Sentence | undefined>([...chosen.flatMap(remarksOn), ...chosen.flatMap(settingsOf)]);
  for (const sentence of sentences) {
    const { index, pointsBack } = sentence;
    if (isGreeting(sentence.keys) && !wanted.has(sentence)) continue;
    const setsScene = index < inScene || (index === start - 1 && mayBeAnothers(sentence));
    const comments = (index > start && !isOwnersDeed(sentence)) || (pointsBack && needed.has(sentences[index - 1]));
    if (wanted.has(sentence) || reachesFar(sentence) || setsScene || comments) needed.add(sentence);
  }
  return withAntecedents(
    sentences.filter((sentence) => needed.has(sentence)),
    (sentence) => sentence.pointsBack || !wanted.has(sentence),
  );
}

/** The chosen sentences of one passage, in order, each after any that it leans on. */
export function withAntecedents(
  chosen: readonly Sentence[],
  matters = (_sentence: Sentence): boolean => true,
): Sentence[] {
  const sentences = chosen[0]?.source.sentences ?? [];
  const needed = new Set(chosen);
  for (const sentence of sentences.toReversed()) {
    const before = sentences[sentence.index - 1];
    if (before && needed.has(sentence) && leansOnPrevious(sentence) && matters(sentence)) needed.add(before);
  }
  return sentences.filter((sentence) => needed.has(sentence));
}
