import type { Owner } from "../site/owner.ts";
import { EVERYDAY_WORDS, isOrdinary, isSlip, memoize } from "../text/index.ts";
import { FRAMING, GRAMMAR, LIGHT, TOOL_NAMES } from "./plain-words.ts";
import { listedWords, shelve } from "./thesaurus.ts";
import { readWords, type Word } from "./words.ts";

/** Words that a typo may be mended to. */
export type Lexicon = ReadonlySet<string>;

/** Typed questions are shorter than this. What is longer was pasted, and has few typos. */
const MOST_MENDED = 100;
const NO_WORDS: Lexicon = new Set();
let vocabulary: Lexicon | undefined;

const shelfOf = (word: string, extra = 0): string => `${word[0]}${word.length + extra}`;
const shelvesOf = memoize((words: Lexicon) =>
  shelve(
    () => [...words],
    (word) => [shelfOf(word)],
  ),
);

function mend(word: Word, lexicons: readonly Lexicon[]): Word {
  const { text } = word;
  if (!/^[a-z]{4,24}$/.test(text) || isOrdinary(text) || lexicons.some((lexicon) => lexicon.has(text))) return word;
  // Most questions have no typo, and never need PATS's own words.
  vocabulary ??= new Set([...GRAMMAR, ...FRAMING, ...LIGHT, ...TOOL_NAMES, ...listedWords(), ...EVERYDAY_WORDS]);
  if (vocabulary.has(text)) return word;
  const meant = [...lexicons, vocabulary]
    .flatMap((words) => [0, 1, -1].flatMap((extra) => shelvesOf(words)(shelfOf(text, extra))))
    .find((other) => isSlip(text, other) && (!word.isName || TOOL_NAMES.has(other) || !isOrdinary(other)));
  // A clipped word stands for the notes' whole one: "physio" for "physiotherapy".
  const whole = [...(lexicons.at(-1) ?? [])].find((it) => !word.isName && it.startsWith(text) && isOrdinary(it));
  const [mended = word] = readWords(meant ?? whole ?? "");
  return { ...word, text: mended.text, key: mended.key };
}

const namesOf = memoize(({ name, pronouns }: Owner): Lexicon => {
  const words = readWords(`${name} ${pronouns}`).map(({ text }) => text);
  return new Set(words.filter((text) => text.length > 1 && text !== "she"));
});

/** A visitor's words, with typos mended and the owner's name as "she". `known` holds further words that are no typos. */
export function readVisitorWords(text: string, owner: Owner, known: Lexicon = NO_WORDS): Word[] {
  const names = namesOf(owner);
  const lexicons = [names, known];
  const words: Word[] = [];
  for (const typed of readWords(text)) {
    const word = words.length < MOST_MENDED ? mend(typed, lexicons) : typed;
    const previous = words.at(-1)?.text;
    // An owner called Baker or Grace is not meant by "a baker" or "with grace".
    const isSubject = /^(?:is|do|did|have|was|can|would)$/.test(previous ?? "");
    const isOwner = names.has(word.text) && (/^\p{Lu}/u.test(word.typed) || !isOrdinary(word.text) || isSubject);
    if (!isOwner) words.push(word);
    else if (previous !== "she") words.push({ ...word, text: "she", key: "she", isName: false });
  }
  return words;
}
