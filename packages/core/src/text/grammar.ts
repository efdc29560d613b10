import irregularVerbs from "english-verbs-irregular/dist/verbs.json";
import lists from "./grammar.json";
import { wordTokensOf } from "./tokens.ts";
import { entriesOf, type WordList, wordList } from "./word-list.ts";

export const DETERMINERS: WordList = wordList(lists.determiners);
export const PREPOSITIONS: WordList = wordList(lists.prepositions);
export const MONTHS: readonly string[] = entriesOf(lists.months);
export const FUNCTION_WORDS: WordList = wordList(
  lists.determiners,
  lists.prepositions,
  lists.conjunctions,
  lists.subordinators,
  lists.auxiliaries,
  lists.modals,
  lists.pronouns,
  lists.adverbs,
);

const ADVERBS = wordList(lists.adverbs);
const VERBS_IN_LY = wordList(lists.verbsInLy);
const PRESENT_IN_ED = wordList(lists.presentInEd);
const IRREGULAR = Object.entries(irregularVerbs);
const PASTS = new Set(IRREGULAR.flatMap(([, forms]) => forms.map(([past]) => past)));
const PARTICIPLES = new Set(IRREGULAR.flatMap(([, forms]) => forms.map(([, participle]) => participle)));

const isRegularPast = (word: string): boolean => word.length > 3 && word.endsWith("ed") && !PRESENT_IN_ED.has(word);

export const isPast = (word: string): boolean => isRegularPast(word) || PASTS.has(word);
export const isParticiple = (word: string): boolean => isRegularPast(word) || PARTICIPLES.has(word);
export const isAdverb = (word: string): boolean =>
  ADVERBS.has(word) || (word.length > 4 && word.endsWith("ly") && !VERBS_IN_LY.has(word));

/** The stems of the words that carry a text's meaning. */
export const substanceOf = (text: string): Set<string> =>
  new Set(wordTokensOf(text).flatMap(({ key, stem }) => (FUNCTION_WORDS.has(key) ? [] : stem)));
