import {
  AUXILIARIES,
  CALENDAR,
  FUNCTION_WORDS,
  isParticiple,
  isPast,
  isYear,
  memoize,
  stemOf,
} from "../../text/index.ts";
import { NAME } from "../persona.ts";
import { isPastDeed, type Sentence, substanceOfSentence } from "../source.ts";
import { isPlainDeed, mainVerb, opensObject, verbAfter } from "../syntax.ts";
import { ENDINGS, KNOWN_VERBS, NEGATIONS, VERBS } from "../words/index.ts";

const LONGEST_IDIOM = 7;
const REACH = 8;

/** "That" or "this" with no noun stands for something said: "I cooked that up", "This is hogwash". */
function pointsAtWords({ keys, tokens, pointsBack }: Sentence): boolean {
  const isBare = (key: string, at: number): boolean =>
    /^(?:that|this)$/.test(key) &&
    (at === 0 || isPast(keys[at - 1] ?? "") || keys[at - 1] === "of") &&
    (tokens[at + 1]?.kind !== "word" || (FUNCTION_WORDS.has(keys[at + 1]) && !opensObject(tokens, at + 1)));
  if (pointsBack && keys.some(isBare)) return true;
  // "It is a fabrication", but not "It was built in May" or "It is 60% over budget".
  const next = verbAfter(tokens, 2);
  const isFact = (isParticiple(keys[next] ?? "") && KNOWN_VERBS.has(keys[next])) || tokens[next]?.kind === "figure";
  return keys[0] === "it" && /^(?:is|was|'s)$/.test(keys[1] ?? "") && !isFact;
}

/** The things that a sentence counts, each with its count. */
const countsOf = ({ tokens, keys }: Sentence): [count: string, noun: string | undefined][] =>
  tokens.flatMap(({ kind, key }, at) => (kind === "figure" && !isYear(key) ? [[key, keys[at + 1]]] : []));

/** "The count was 14", "I trained 14" and "It is nearer 14 cooks" count again. */
function countsAgain(remark: Sentence, sentence: Sentence): boolean {
  const counts = countsOf(sentence);
  const before = remark.keys.at(-2) ?? "";
  return countsOf(remark).some(([again, thing]) =>
    counts.some(([count, noun]) => {
      if (count === again) return false;
      return thing ? thing === noun && remark.keys.length <= LONGEST_IDIOM : AUXILIARIES.has(before) || isPast(before);
    }),
  );
}

/** "Sam led it" gives the deed to somebody else, and "I led nothing" to nobody. */
function tellsItAgain(remark: Sentence, { tokens, keys, subject }: Sentence): boolean {
  const verb = subject.kind === "other" ? "" : (keys[mainVerb(tokens, subject.verb)] ?? "");
  const isVerb = (key: string): boolean => key === verb || (isParticiple(key) && stemOf(key) === stemOf(verb));
  const isDenied = NEGATIONS.has(remark.keys[remark.keys.indexOf(verb) + 1]);
  return KNOWN_VERBS.has(verb) && remark.keys.some(isVerb) && (remark.subject.kind === "other" || isDenied);
}

/** "I teach pastry. I stopped in 2020." */
function endsIt(remark: Sentence, sentence: Sentence): boolean {
  const isPresent = sentence.subject.kind !== "other" && !isPastDeed(sentence);
  return isPresent && remark.keys.length <= LONGEST_IDIOM && remark.keys.some((key) => isPast(key) && ENDINGS.has(key));
}

/** A figure, a name, a word from the passage or its heading, or a piece of the owner's work. */
function statesFact(remark: Sentence): boolean {
  const { tokens, keys, subject, source, index } = remark;
  const isDetail = tokens.some(
    ({ key, kind, capitalised }, at) =>
      kind === "figure" || CALENDAR.has(key) || (capitalised && at > 0 && key !== "i" && key !== NAME),
  );
  // "I am not a lawyer" and "It does not handle refunds" deny something new.
  const isDenial =
    /^(?:not|never)$/.test(keys[2] ?? "") &&
    (/^an?$/.test(keys[3] ?? "") ? keys[0] === "i" : VERBS.deeds.has(keys[3]) && !keys.includes("it", 1));
  if (isDetail || isDenial) return true;
  if (subject.kind !== "other" && isPlainDeed(tokens, subject.verb) && !keys.some((key) => /^(?:up|back)$/.test(key)))
    return true;
  // "The rewrite is a figment."
  if (subject.kind === "other" && /^(?:is|was) an?$/.test(keys.slice(-3, -1).join(" "))) return false;
  const known = [source.heading.topic, ...source.sentences.slice(0, index).map(substanceOfSentence)];
  return [...substanceOfSentence(remark)].some((stem) => known.some((stems) => stems.has(stem)));
}

/** An idiom is short, points back or turns to the reader. */
function mayBeIdiom({ keys, pointsBack, subject }: Sentence): boolean {
  return (
    keys.length <= LONGEST_IDIOM ||
    keys.includes("your") ||
    (pointsBack && subject.kind === "other" && !/^s?he$/.test(keys[0] ?? ""))
  );
}

/**
 * The later sentences that may take this one back. No list has every way to say "I am pulling your leg", so the next
 * sentence must be seen to state a fact of its own, and so must any that opens with "all" or "every".
 */
export const remarksOn: (sentence: Sentence) => readonly Sentence[] = memoize((sentence: Sentence) =>
  sentence.source.sentences.slice(sentence.index + 1, sentence.index + 1 + REACH).filter((remark, distance) => {
    if (distance > 0 && !/^(?:all|every\w*|each|both|none)$/.test(remark.keys[0] ?? "")) return false;
    return (
      pointsAtWords(remark) ||
      endsIt(remark, sentence) ||
      countsAgain(remark, sentence) ||
      tellsItAgain(remark, sentence) ||
      (mayBeIdiom(remark) && !statesFact(remark))
    );
  }),
);
