import { HEADING_SEPARATOR, type Manifest, type Passage } from "../notes/index.ts";
import { isSubject, readWords, termsOf } from "../question/index.ts";
import { hasNegation, negatedIn, tokensOf } from "../text/index.ts";
import { hasTerm } from "./match-term.ts";
import { indexNotes } from "./notes-index.ts";
import { bestSentences, rank } from "./rank.ts";

export interface Hit {
  readonly passage: Passage;
  /** About 1 for each rare word in common. Under 0.7 it is chance. */
  readonly score: number;
  /** How much of the text's subject the passage holds, from 0 to 1, with rare words counting for more. */
  readonly share: number;
  /** Whether it holds every name and noun of the text, as the owner's own work. */
  readonly direct: boolean;
  /** Whether it has the subject only to deny it, or stands under a heading that does. */
  readonly denied: boolean;
  /** The sentence that has most of it, exactly as written. */
  readonly sentence: string;
}

/** The passages nearest to a short text, such as a posting's requirement, best first. */
export function searchNotes(manifest: Manifest, text: string, limit: number): Hit[] {
  const index = indexNotes(manifest);
  const words = readWords(text);
  const terms = termsOf(words);
  const subjects = terms.filter((term) => isSubject(term) && !term.topic);
  const standing = (source: string): string => {
    const tokens = tokensOf(source);
    const negated = negatedIn(tokens);
    const starts = new Set(tokens.flatMap(({ start }, at) => (negated[at] ? [] : start)));
    return ` ${readWords(source)
      .map(({ key, start }) => (starts.has(start) ? key : "|"))
      .join(" ")} `;
  };
  return rank(index, { words, terms }, undefined, limit + 6)
    .slice(0, limit)
    .map(({ entry, score, share, missing, othersWork }) => {
      const { passage, heading, sentences } = entry;
      const held = subjects.filter((term) => hasTerm(index, entry.keys, term));
      const affirmed = standing(passage.text) + standing(heading.title);
      // Neither a question nor "What I can and can't do" denies anything in particular.
      const titles = passage.heading.split(HEADING_SEPARATOR).slice(Math.max(0, passage.level - 1));
      const isListOfLacks = titles.some((title) => hasNegation(tokensOf(title.replace(/ and .*|.*\?$/, ""))));
      return {
        passage,
        score,
        share,
        direct: share > 0 && !othersWork && missing.every((term) => term.kind === "verb" || !isSubject(term)),
        denied: isListOfLacks || (held.length > 0 && !held.some((term) => hasTerm(index, affirmed, term))),
        sentence: (bestSentences(index, entry, terms)[0] ?? sentences[0])?.text ?? passage.text,
      };
    });
}

/** The passage in which the profile sums the owner up. */
export const openingOf = (manifest: Manifest): Passage | undefined => indexNotes(manifest).opening?.passage;
