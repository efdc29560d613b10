import { memoize } from "../../text/index.ts";
import { findRival } from "../people.ts";
import { isOwnersPronoun, NAME, type Persona, tokenizeFor } from "../persona.ts";
import type { Sentence } from "../source.ts";
import { isPlural } from "../syntax.ts";
import { REFERENCES } from "../words/index.ts";
import { findVerb } from "./standing.ts";

const LONGEST_QUESTION = 400;

/**
 * Whether "she" or "they", straight after this sentence, would be taken for somebody in it. A word that only may be a
 * name counts as the subject or the last word, and a plural as the subject.
 */
export const drawsPronoun: (sentence: Sentence) => boolean = memoize((sentence: Sentence) => {
  const { tokens, keys, subject, rival, source } = sentence;
  if (rival === "likely" || subject.kind !== "other") return rival === "likely";
  const isRow = keys[1] === ":";
  const verb = findVerb(tokens);
  const doer = tokens.slice(0, isRow ? 0 : verb < 0 ? undefined : verb + 1);
  const endsInName = !isRow && tokens.at(-1)?.capitalised;
  if (rival === "possible" && (endsInName || findRival(doer, source.persona) !== "none")) return true;
  const isGroup = doer.some(({ key }, at) => at !== verb && (isPlural(key) || REFERENCES.groups.has(key)));
  return isGroup && isOwnersPronoun("they", source.persona);
});

/** Whether an answer that opened with "she" would be taken to be about somebody in the question. */
export function asksOfAnother(question: string, persona: Persona): boolean {
  const tokens = tokenizeFor(question.slice(-LONGEST_QUESTION), persona);
  const asksOfOwner = tokens.some(({ key }) => key === NAME || /^your?$/.test(key) || isOwnersPronoun(key, persona));
  return !asksOfOwner && findRival(tokens.slice(1), persona) !== "none";
}
