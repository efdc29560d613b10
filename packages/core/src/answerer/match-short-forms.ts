import { isEveryday, isOrdinary, lookUp, type Term, TOOL_NAMES } from "../question/index.ts";
import type { NotesIndex } from "./notes-index.ts";

const INFLECTION = /^(?:e?s|e?d|ing)$/;

/** Whether `short` is `word` without its vowels and perhaps some other letters: "lvl", "mgmt". */
function isSkeleton(short: string, word: string): boolean {
  if (short[0] !== word[0] || short.at(-1) !== word.at(-1)) return false;
  let at = 0;
  for (const letter of word) if (letter === short[at]) at++;
  return at === short.length;
}

/**
 * The words of the notes that a term may be short for: "temporary" for "temp", "level" for "lvl". A name is short for
 * nothing, so "Scala" does not find "scalable", nor "java" "JavaScript".
 */
export function longForms({ lexicon }: NotesIndex, { text, key, topic }: Term): string[] {
  const short = text.replace(/(?<=\w{3}[^s])s$/, "");
  if (topic || !/^[a-z]{3,7}$/.test(short) || isEveryday(short)) return [];
  if (TOOL_NAMES.has(short) || lookUp(key)?.related.length) return [];
  const hasVowel = /.[aeiouy]/.test(short);
  const isShortFor = (word: string): boolean =>
    word.length >= short.length + 2 &&
    (word.startsWith(short) ? !INFLECTION.test(word.slice(short.length)) : !hasVowel && isSkeleton(short, word));
  return [...lexicon].filter((word) => isShortFor(word) && isOrdinary(word));
}
