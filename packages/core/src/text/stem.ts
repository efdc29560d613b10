import irregularVerbs from "english-verbs-irregular/dist/verbs.json";
import pluralize from "pluralize";
import { stemmer } from "stemmer";
import { memoizeWords } from "./memoize.ts";

const BASE_FORMS = new Map(
  Object.entries(irregularVerbs).flatMap(([base, forms]) => forms.flat().map((form) => [form, base] as const)),
);
const LONGEST_WORD = 40;

/** One stem for every form of a lower-case word: "led", "leads" and "leading" share theirs, as do "child" and "children". */
export const stemOf: (word: string) => string = memoizeWords((word) => {
  const verb = BASE_FORMS.get(word);
  if (verb) return stemmer(verb);
  // "GPS" is no plural of "GP", nor "Next.js" of anything.
  if (word.length > LONGEST_WORD || /^..s$|js$/.test(word)) return word;
  return stemmer(/(?:en|eople|eet|eeth|ria)$/.test(word) ? pluralize.singular(word) : word);
});
