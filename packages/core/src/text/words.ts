import irregularVerbs from "english-verbs-irregular/dist/verbs.json";
import { stemmer } from "stemmer";
import { foldText } from "./fold-text.ts";
import { FUNCTION_WORDS } from "./grammar.ts";
import { memoizeWords } from "./memoize.ts";

const BASE_FORMS = new Map(
  Object.entries(irregularVerbs).flatMap(([base, forms]) => forms.flat().map((form) => [form, base] as const)),
);
const LONGEST_WORD = 40;

/** The folded words and figures of a text. */
export function wordsOf(text: string): string[] {
  return foldText(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** One key for every form of a lower-case word: "led", "leads" and "leading" share theirs. */
export const stemOf: (word: string) => string = memoizeWords((word) =>
  word.length > LONGEST_WORD ? word : stemmer(BASE_FORMS.get(word) ?? word),
);

/** The stems of the words that carry a text's meaning. */
export function substanceOf(text: string): Set<string> {
  const words = wordsOf(text.replace(/n['’]t\b|['’](?:s|m|d|ve|re|ll)\b/g, ""));
  return new Set(words.filter((word) => !FUNCTION_WORDS.has(word)).map(stemOf));
}
