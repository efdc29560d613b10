import type { Hit } from "../answerer/index.ts";
import type { Passage } from "../notes/index.ts";
import { isOrdinary, isSubject, keyOf, lookUp, readWords, type Term, type Word } from "../question/index.ts";
import { memoize, memoizeWords } from "../text/index.ts";
import { isProperName, isVerb, type Need, type Phrase } from "./need.ts";

/** What one sentence of the notes, under its heading, has of a requirement. */
export interface Reading extends Hit {
  /** The terms that it has in the same words, or in words that mean just the same. */
  readonly stated: readonly Term[];
  /** Whether some of those are only in its heading. */
  readonly inHeading: boolean;
  /** The phrases that it states whole. */
  readonly whole: readonly Phrase[];
}

/** The share of a requirement that a sentence must hold when it has one specialist term, or two or three others. */
const SHARE_OF_ONE = 0.2;
const SHARE_OF_TWO = 0.6;
const SHARE_OF_THREE = 0.45;

/** How many other words may stand among a phrase's own. */
const SLACK_WORDS = 3;
/** After the first phrase, these say where the work is done, and not what it is. */
const WORKPLACE = /\b(?:site|remote(?:ly)?|office|hybrid|home|person)$/i;
const DOER = /[eo]rs?$/;

export const keysOf = (text: string): string => ` ${keyOf(readWords(text))} `;
const keysIn = memoize(({ heading, text }: Passage) => ({ heading: keysOf(heading), text: keysOf(text) }));
const wordsIn = memoize(({ text }: Passage): Word[] => readWords(text));
/** Where each of a sentence's words stands, by key. */
const placesIn = memoize((passage: Passage) => {
  const places = new Map<string, number[]>();
  for (const [at, { key }] of wordsIn(passage).entries()) places.set(key, [...(places.get(key) ?? []), at]);
  return places;
});
const keysOfTerm = memoizeWords(keysOf);
const wordingsOf = memoize((term: Term): string[] => [
  keysOfTerm(term.text),
  ...(lookUp(term.key)?.same ?? []).map((key) => ` ${key} `),
]);
const isIn = (keys: string, term: Term): boolean => wordingsOf(term).some((wording) => keys.includes(wording));

/** Whether a phrase's words stand together, and mean what it does: "my manager" is not "management". */
function isTogether(phrase: Phrase, passage: Passage): boolean {
  const words = wordsIn(passage);
  const uses = phrase
    .map((term) => ({ term, places: placesIn(passage).get(term.key) ?? [] }))
    .filter(({ places }) => places.length > 0);
  if (uses.some(({ term, places }) => !DOER.test(term.text) && places.every((at) => DOER.test(words[at]?.text ?? ""))))
    return false;
  const nouns = uses.filter(({ term }) => !isVerb(term));
  const isNear = (place: number): boolean =>
    nouns.every(({ places }) => places.some((at) => Math.abs(at - place) < nouns.length + SLACK_WORDS));
  return nouns[0]?.places.some(isNear) ?? true;
}

export function readHit({ terms, phrases }: Need, hit: Hit): Reading {
  const { heading, text } = keysIn(hit.passage);
  const stated = terms.filter(
    (term) => (hit.held.includes(term) || !isSubject(term)) && (isIn(text, term) || isIn(heading, term)),
  );
  // A light verb that opens a phrase, such as "build", is weighed apart from it.
  const isThere = (term: Term, at: number): boolean =>
    stated.includes(term) || (at === 0 && !isSubject(term) && isVerb(term));
  const whole = phrases.filter((phrase) => phrase.every(isThere) && isTogether(phrase, hit.passage));
  const { passage, share, held } = hit;
  return { passage, share, held, stated, whole, inHeading: stated.some((term) => !isIn(text, term)) };
}

/** Whether two neighbouring terms are neighbours in the sentence too, like "food cost". */
function hasPair(phrase: Phrase, { passage }: Reading): boolean {
  const { heading, text } = keysIn(passage);
  return phrase.some((term, at) => {
    const next = phrase[at + 1];
    const pair =
      next &&
      (isSubject(term) || (isSubject(next) && !isVerb(term))) &&
      `${wordingsOf(term)[0]?.trimEnd()}${wordingsOf(next)[0]}`;
    return pair && (text.includes(pair) || heading.includes(pair));
  });
}

/** Whether a sentence has a phrase's names, used as names: "Product" is not in "a product manager". */
function hasNames(names: Phrase, reading: Reading): boolean {
  const { heading, text } = reading.passage;
  const isNamed = (name: Term): boolean =>
    !isOrdinary(name.text.toLowerCase()) || `${heading} ${text}`.includes(name.text);
  return names.every((name) => reading.stated.includes(name)) && (names.every(isNamed) || hasPair(names, reading));
}

/** A word that a small dictionary lacks is a trade's own, and telling by itself. */
function isSpecialist(term: Term): boolean {
  const word = term.text.toLowerCase();
  return isSubject(term) && !/[ -]/.test(word) && !isOrdinary(word) && !isOrdinary(word.replace(/(?:ing|ed|s)$/, ""));
}

function hasPhrase(phrase: Phrase, reading: Reading): boolean {
  if (phrase.some(isProperName)) return hasNames(phrase.filter(isProperName), reading);
  const terms = phrase.filter((term) => isSubject(term) || !isVerb(term));
  const isSeveralWords = terms.length > 1 || terms.some(({ text }) => text.includes(" "));
  return hasPair(phrase, reading) || (isSeveralWords && reading.whole.includes(phrase));
}

/** Whether a sentence is about what a requirement is about, and does not just share a word with it. */
export function bearsOn({ phrases, terms }: Need, reading: Reading): boolean {
  const telling = phrases.filter((phrase, at) => at === 0 || !phrase.every(({ text }) => WORKPLACE.test(text)));
  if (telling.some((phrase) => hasPhrase(phrase, reading))) return true;

  const unstated = terms.filter((term) => !reading.stated.includes(term));
  if (unstated.some(isProperName)) return false;
  if (reading.share >= SHARE_OF_ONE && reading.stated.some(isSpecialist)) return true;
  const subjects = terms.filter(isSubject);
  // A lone word needs the lighter words around it too: "design" is not "systems design".
  if (subjects.length === 1 && !subjects[0]?.topic) return unstated.every((term) => !isSubject(term) && isVerb(term));
  const loose = unstated.filter(isSubject);
  if (reading.share === 1) return subjects.length === 1 || (loose.length < subjects.length && loose.length <= 1);
  const touched = phrases.filter((phrase) => phrase.some((term) => isSubject(term) && !loose.includes(term)));
  return (
    (reading.share >= SHARE_OF_TWO && touched.length >= 2) ||
    (reading.share >= SHARE_OF_THREE && subjects.length - loose.length >= 3)
  );
}
