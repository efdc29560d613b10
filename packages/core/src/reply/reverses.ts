import { wordList, wordsOf } from "../text/index.ts";
import reversals from "./reversals.json" with { type: "json" };

const REVERSALS = wordList(reversals);

/** Whether a sentence denies, limits or ends something. */
export const reverses = (sentence: string): boolean =>
  REVERSALS.foundIn(wordsOf(sentence.replace(/n['’]t\b/g, " not")));
