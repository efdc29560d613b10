import { FUNCTION_WORDS, isPast } from "../../text/index.ts";
import { isPerson } from "../people.ts";
import type { Sentence } from "../source.ts";
import type { Slot, Wording } from "../wording.ts";

/** "A senior developer, Sam Lee, found it" may become "Senior developer Sam Lee found it". */
export function frontTitle(sentence: Sentence, slots: readonly Slot[][]): Wording[] {
  const { tokens, keys } = sentence;
  const [open, close] = [keys.indexOf(","), keys.indexOf(",", keys.indexOf(",") + 1)];
  if (!/^(?:an?|our)$/.test(keys[0] ?? "") || open < 2 || open > 4 || close - open !== 3) return [];
  const isTitle = isPerson(keys[open - 1] ?? "") && !keys.slice(1, open).some(FUNCTION_WORDS.has);
  const isName = tokens.slice(open + 1, close).every(({ capitalised }) => capitalised);
  // Before "and" or another name, it is a list of three.
  if (!isTitle || !isName || !isPast(keys[close + 1] ?? "")) return [];
  const words = slots.filter((_, at) => at > 0 && at !== open && at !== close);
  return [{ sentence, slots: words.flat(), simple: false }];
}
