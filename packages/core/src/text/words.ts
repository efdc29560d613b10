import { FUNCTION_WORDS } from "./grammar.ts";
import { wordTokensOf } from "./tokens.ts";

/** The stems of the words that carry a text's meaning. */
export function substanceOf(text: string): Set<string> {
  return new Set(wordTokensOf(text).flatMap(({ key, stem }) => (FUNCTION_WORDS.has(key) ? [] : stem)));
}
