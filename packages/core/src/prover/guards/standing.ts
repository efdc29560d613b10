import { AUXILIARIES, DETERMINERS, isAdverb, MODALS, PREPOSITIONS, type Token } from "../../text/index.ts";
import { type Sentence, substanceOfSentence } from "../source.ts";
import { isPlural, looksFinite, opensObject, verbAfter } from "../syntax.ts";
import { KNOWN_VERBS } from "../words/index.ts";

const ANSWER =
  /^(?:yes|no|yeah|yep|nope|sure|correct|right|indeed|absolutely|exactly|certainly|definitely|always|never)$/;
const LABELLED = /^[^.:;]{1,40}: /;

function mayBeVerb(tokens: readonly Token[], at: number): boolean {
  const [before, token] = [tokens[at - 1], tokens[at]];
  if (!before || !token) return false;
  if (/^(?:s?he|they)$/.test(before.key)) return token.kind === "word";
  // After one comma it describes a noun ("A course, taken online"). After two it may resume ("Sam, a chef, cooked").
  if (before.key === "," && tokens.slice(0, at).filter(({ key }) => key === ",").length < 2) return false;
  const afterNoun = !token.capitalised && !DETERMINERS.has(before.key) && !PREPOSITIONS.has(before.key);
  const isPresent = isPlural(token.key)
    ? KNOWN_VERBS.has(token.key) || opensObject(tokens, at + 1)
    : KNOWN_VERBS.has(token.key) && opensObject(tokens, at + 1);
  // "The reminders now run in 19 counties."
  const followsAdverb = isAdverb(before.key) && isPlural(tokens[at - 2]?.key) && KNOWN_VERBS.has(token.key);
  return looksFinite(tokens, at) || followsAdverb || (afterNoun && isPresent && at < tokens.length - 1);
}

/** Where the first word that may be a finite verb is, or -1. */
export function findVerb(tokens: readonly Token[]): number {
  return tokens.slice(0, 40).findIndex((_, at) => mayBeVerb(tokens, at));
}

/** Whether it has a subject and a verb. A label, a table row or "Not yet." means nothing away from its heading. */
export function isStatement({ tokens, keys, subject }: Sentence): boolean {
  if (subject.kind !== "other") return true;
  const verb = findVerb(tokens);
  return verb > 0 && keys.length > 2 && !AUXILIARIES.has(keys[0]) && !keys.slice(0, verb).includes(":");
}

/** "I have, twice." and "I would like to." borrow their verb from a question, and the visitor's may be another. */
function lacksVerb({ tokens, keys, subject }: Sentence): boolean {
  let last = subject.kind === "other" ? keys.findIndex(AUXILIARIES.has) : subject.verb;
  if (keys.at(-1) === "to" && keys.length - last < 6) return true;
  if (!AUXILIARIES.has(keys[last])) return false;
  while (AUXILIARIES.has(keys[verbAfter(tokens, last + 1)])) last = verbAfter(tokens, last + 1);
  const at = verbAfter(tokens, last + 1);
  const next = keys[at];
  if (next === undefined || /^(?:[,;:(—-]|and|but|if|when|indeed|so)$/.test(next)) return true;
  const needsMore = MODALS.has(keys[last]) || /^(?:do|does|did|have|has)$/.test(keys[last] ?? "");
  return needsMore && PREPOSITIONS.has(next) && !opensObject(tokens, at) && next !== "to" && next !== "like";
}

/** "Yes, for two years." and "I tried once." answer the question above them, and say little by themselves. */
function isBareAnswer(sentence: Sentence): boolean {
  const { tokens, keys, source } = sentence;
  if (keys.includes("yes") || keys.at(-1) === "no" || (ANSWER.test(keys[0] ?? "") && tokens[1]?.kind === "mark"))
    return true;
  const substance = [...substanceOfSentence(sentence)];
  return (
    source.heading.isQuestion && substance.length <= 1 && !substance.some((stem) => source.heading.topic.has(stem))
  );
}

/** Whether a sentence is a complete statement that needs neither its heading nor a question to finish it. */
export function standsAlone(sentence: Sentence): boolean {
  const { tokens, keys, subject, source } = sentence;
  if (keys.includes("?") || keys.at(-1) === ":" || tokens[0]?.kind === "mark" || tokens.at(-1)?.quoted) return false;
  if (
    subject.kind === "other" &&
    (source.heading.introducesList || source.heading.aboutOthers || LABELLED.test(source.evidence.text))
  )
    return false;
  return isStatement(sentence) && !lacksVerb(sentence) && !isBareAnswer(sentence);
}
