import { foldText } from "./fold-text.ts";
import { FUNCTION_WORDS } from "./grammar.ts";
import { wordTokensOf } from "./tokens.ts";

/** The folded words and figures of a text. */
export function wordsOf(text: string): string[] {
  return foldText(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The stems of the words that carry a text's meaning. */
export function substanceOf(text: string): Set<string> {
  return new Set(wordTokensOf(text).flatMap(({ key, stem }) => (FUNCTION_WORDS.has(key) ? [] : stem)));
}
