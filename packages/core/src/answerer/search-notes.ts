import { HEADING_SEPARATOR, type Manifest, type Passage } from "../notes/index.ts";
import { isSubject, readWords, termsOf } from "../question/index.ts";
import { isAmong } from "./match-term.ts";
import { indexNotes, padded } from "./notes-index.ts";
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

/** Neither a question nor "What I can and can't do" denies anything in particular. */
function isInListOfLacks({ heading, level }: Passage): boolean {
  const titles = heading.split(HEADING_SEPARATOR).slice(Math.max(0, level - 1));
  return titles.some((title) => readWords(title.replace(/ and .*|.*\?$/, "")).some((word) => word.isDenied));
}

/** The passages nearest to a short text, such as a posting's requirement, best first, and twelve at most. */
export function searchNotes(manifest: Manifest, text: string, limit: number): Hit[] {
  const words = readWords(text);
  const { terms, ranked } = rank(indexNotes(manifest), { words, terms: termsOf(words) });
  return ranked.slice(0, limit).map(({ entry, score, share, missing, othersWork }) => {
    const { passage, heading, sentences } = entry;
    const direct = share > 0 && !othersWork && missing.every((term) => term.kind === "verb" || !isSubject(term));
    return {
      passage,
      score,
      share,
      direct,
      // Callers look at these for only a few hits.
      get denied(): boolean {
        const held = terms.filter((term) => isSubject(term) && !term.topic && isAmong(entry.keys, term));
        const affirmed = padded([heading, ...sentences].flatMap((part) => part.words.filter((word) => !word.isDenied)));
        return isInListOfLacks(passage) || (held.length > 0 && !held.some((term) => isAmong(affirmed, term)));
      },
      get sentence(): string {
        return (bestSentences(entry, terms)[0] ?? sentences[0])?.text ?? passage.text;
      },
    };
  });
}

/** The passage in which the profile sums the owner up. */
export const openingOf = (manifest: Manifest): Passage | undefined => indexNotes(manifest).opening?.passage;
