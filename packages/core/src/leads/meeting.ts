import { FUNCTION_WORDS, negatedIn, phraseList, splitSentences, type Token, tokensOf } from "../text/index.ts";
import { requests, slots, whole } from "./meeting.json";

const REQUEST = phraseList(requests, { slots });
/** These ask to meet only when nothing else is said: "Can we talk?", but not "Can we talk about Go?". */
const WHOLE = phraseList(whole, { slots });
const WHEN = phraseList(slots.when);

function isRequest(tokens: readonly Token[]): boolean {
  const negated = negatedIn(tokens);
  // In "a call centre" the phrase only describes the next noun.
  const ends = (to: number): boolean =>
    tokens[to]?.kind !== "word" || FUNCTION_WORDS.has(tokens[to]?.key) || WHEN.at(tokens, to).length > 0;
  const isAlone = (from: number, to: number): boolean => [from - 1, to].every((at) => tokens[at]?.kind !== "word");
  return (
    REQUEST.find(tokens).some(({ from, to }) => !negated[from] && ends(to)) ||
    WHOLE.find(tokens).some(({ from, to }) => isAlone(from, to))
  );
}

/** Whether the visitor asks for a call or a meeting. */
export const asksToMeet = (message: string): boolean => splitSentences(message).map(tokensOf).some(isRequest);
