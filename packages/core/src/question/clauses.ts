import { splitSentences } from "../text/index.ts";

const AUXILIARY = "(?:is|are|was|were|do|does|did|has|have|can|could|will|would|should)";
const ASKING = "(?:what|whats|which|who|where|when|why|how)";
/** Inside a sentence, a new question starts with a question word, or with a verb before its subject. */
const NEW_QUESTION = String.raw`(?:${ASKING}\b|${AUXILIARY} (?:s?he|they|you|u|her|his|their|your|there|it|that|i|we)\b|tell me\b|(?:just |i was )?wondering\b)`;
const JOINT = new RegExp(
  String.raw`\n|(?<!\btl);|(?<=[?!])(?=\p{L})|(?<=\?) |(?:[,:]| [-–—]|,? (?:and|but|or|also|plus|so|btw)(?: also)?,?) (?=(?!wh(?:ich|o) (?:is|are|was|has)\b)${NEW_QUESTION})`,
  "iu",
);
/** A line break in mid-sentence: after a word that cannot end one, or before one that cannot start one. */
const WRAPPED_LINE = new RegExp(
  String.raw`(?<=\b(?:an?|the|of|about|with|in|at|to|for|and|or|know|used?) ?)\r?\n|\r?\n(?=\p{Ll})(?!${NEW_QUESTION})`,
  "gu",
);
const FILLER = "(?:(?:and|but|so|also|ok|okay|oh|hi|hey|hello|thanks|well|now|then|just|please|btw)\\W{1,3}){0,3}";
const QUESTION = new RegExp(
  String.raw`^\W{0,3}${FILLER}(?:${ASKING}|${AUXILIARY}|any|tell|describe|explain|list|show|give|walk|talk|summari[sz]e)\b|\b(?:wonder(?:ing|ed)?|curious|to (?:know|hear|ask)|tell (?:me|us))\b`,
  "i",
);

/** A message's sentences, and the separate questions within one, as the visitor typed them. */
export function splitClauses(message: string): string[] {
  return splitSentences(message.includes("\n") ? message.replace(WRAPPED_LINE, " ") : message)
    .flatMap((sentence) => sentence.split(JOINT))
    .map((clause) => clause.trim())
    .filter((clause) => /[\p{L}\p{N}…]/u.test(clause));
}

export const isQuestion = (clause: string): boolean => clause.includes("?") || QUESTION.test(clause);
