import { AUXILIARIES, FUNCTION_WORDS, isParticiple, isPast, memoize, stemOf } from "../../text/index.ts";
import { NAME } from "../persona.ts";
import { type Sentence, substanceOfSentence } from "../source.ts";
import { isPlainDeed, isYear, mainVerb, verbAfter } from "../syntax.ts";
import { KNOWN_VERBS } from "../words/index.ts";

const LONGEST_IDIOM = 7;
const REACH = 8;

/** "That" or "this" with no noun stands for something said: "I cooked that up", "This is hogwash". */
function pointsAtWords({ keys, tokens, pointsBack }: Sentence): boolean {
  const isBare = (key: string, at: number): boolean =>
    /^(?:that|this)$/.test(key) &&
    (at === 0 || isPast(keys[at - 1] ?? "") || keys[at - 1] === "of") &&
    (tokens[at + 1]?.kind !== "word" || FUNCTION_WORDS.has(keys[at + 1]));
  if (pointsBack && keys.some(isBare)) return true;
  // "It is a fabrication", but not "It was built in May" or "It is 60% over budget".
  const next = verbAfter(tokens, 2);
  const isFact = (isParticiple(keys[next] ?? "") && KNOWN_VERBS.has(keys[next])) || tokens[next]?.kind === "figure";
  return keys[0] === "it" && /^(?:is|was|'s)$/.test(keys[1] ?? "") && !isFact;
}

/** "Sam led it" gives the deed to somebody else, and "The count was 14" counts again. */
function tellsItAgain(remark: Sentence, { tokens, keys, subject }: Sentence): boolean {
  if (remark.subject.kind !== "other") return false;
  const isCount = ({ key, kind }: Sentence["tokens"][number]): boolean => kind === "figure" && !isYear(key);
  const [copula, last] = remark.tokens.slice(-2);
  if (last && isCount(last) && AUXILIARIES.has(copula?.key) && tokens.some(isCount)) return true;
  const verb = subject.kind === "other" ? "" : (keys[mainVerb(tokens, subject.verb)] ?? "");
  return (
    KNOWN_VERBS.has(verb) &&
    remark.keys.some((key) => key === verb || (isParticiple(key) && stemOf(key) === stemOf(verb)))
  );
}

/** A figure, a name, a word from the passage or its heading, or a piece of the owner's work. */
function statesFact(remark: Sentence): boolean {
  const { tokens, keys, subject, source, index } = remark;
  const isDetail = tokens.some(
    ({ key, kind, capitalised }, at) => kind === "figure" || (capitalised && at > 0 && key !== "i" && key !== NAME),
  );
  // "I am not a lawyer" and "I do not drive" deny something new.
  const isDenial =
    subject.kind === "owner" &&
    (/^i am not an? /.test(keys.join(" ")) || (keys[2] === "not" && KNOWN_VERBS.has(keys[3])));
  if (isDetail || isDenial) return true;
  if (subject.kind !== "other" && isPlainDeed(tokens, subject.verb) && !keys.some((key) => /^(?:up|back)$/.test(key)))
    return true;
  const known = [source.heading.topic, ...source.sentences.slice(0, index).map(substanceOfSentence)];
  return [...substanceOfSentence(remark)].some((stem) => known.some((stems) => stems.has(stem)));
}

/** An idiom is short, points back or turns to the reader. */
function mayBeIdiom({ keys, pointsBack, subject }: Sentence): boolean {
  return keys.length <= LONGEST_IDIOM || keys.includes("your") || (pointsBack && subject.kind === "other");
}

/**
 * The later sentences that may take this one back. No list has every way to say "I am pulling your leg", so the next
 * sentence must be seen to state a fact of its own, and so must any that opens with "all" or "every".
 */
export const remarksOn: (sentence: Sentence) => readonly Sentence[] = memoize((sentence: Sentence) =>
  sentence.source.sentences.slice(sentence.index + 1, sentence.index + 1 + REACH).filter((remark, distance) => {
    if (distance > 0 && !/^(?:all|every\w*|each|both|none)$/.test(remark.keys[0] ?? "")) return false;
    return pointsAtWords(remark) || tellsItAgain(remark, sentence) || (mayBeIdiom(remark) && !statesFact(remark));
  }),
);
