import { foldText } from "@pats/core/text";

const UNSPACED_SCRIPTS = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu;
const WORD = /[\p{L}\p{N}]+[+#]{0,2}/gu;
const WORD_CHARACTERS = 40;

/** The distinct words of a question or a search. "jo@acme.com" gives three, and "C++" keeps its signs. */
export function searchWords(text: string): string[] {
  const words = foldText(text).normalize("NFD").replace(/\p{M}/gu, "").replace(UNSPACED_SCRIPTS, " $& ").match(WORD);
  return [...new Set(words?.map((word) => word.slice(0, WORD_CHARACTERS).toWellFormed()))];
}

/** A tsquery for every one of `words`, each as the start of a word unless it is a single letter. */
export function toSearchQuery(words: readonly string[]): string {
  return words.map((word) => (word.length > 1 ? `'${word}':*` : `'${word}'`)).join(" & ");
}
