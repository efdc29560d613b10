import { type Ask, isNeeded, isSubject, keyOf, lookUp, readWords, type Term, type Word } from "../question/index.ts";
import { isPast, isYear, splitSentences } from "../text/index.ts";

const FIGURES = new Set(
  readWords(`one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety dozen hundred thousand no none never once
    twice`).map(({ key }) => key),
);
/** The run of words that "how many" counts, or that "which" asks to have named. */
const COUNTED =
  /\bhow many (.+?)(?= (?:is|was|do|did|have|had|can|could|would|will|she|you|in|on|at|of|a|per|for)\b|$)/;
const NAMED =
  /\b(?:which|what|names? of the) (?!(?:is|was|do|did|have|kind|sort|type)\b)(.+?)(?= (?:is|was|do|did|have|had|can|could|would|will|she|you|in|on|at|of|for|that)\b|$)/;
const AMOUNT = /\bhow (?:much|big|large)\b/;
const SOMEBODY = /\b(?:I|[Ww]e|[Ss]?[Hh]e|[Tt]hey|team|colleagues?|manager|director)\b/;
/** How many words may stand between a figure and what it counts: "12 newly qualified nurses", "a team of about 12". */
const REACH = { before: 4, after: 3 };

const hasFigure = (keys: readonly string[]): boolean =>
  keys.some((key) => FIGURES.has(key) || (/^[a-z]?\d/.test(key) && !isYear(key)));

const isNewName = ({ isName, text }: Word, line: string): boolean => isName && !line.includes(text);

/** The keys of the words that a pattern picks out, the last and so the head noun first. */
function nounsOf(line: string, pattern: RegExp): string[] {
  const words = readWords(pattern.exec(line)?.[1] ?? "");
  // In "which magazine ran it" the nouns end at the verb.
  const verb = words.findIndex(({ text }, at) => at > 0 && isPast(text));
  return words
    .slice(0, verb < 0 ? undefined : verb)
    .map(({ key }) => key)
    .reverse();
}

/** Whether the passage puts a figure to a noun, or to another word for it. */
function counts(text: string, nouns: readonly string[]): boolean {
  const { same = [], similar = [], examples = [] } = lookUp(nouns[0] ?? "") ?? {};
  const wanted = new Set([...nouns, ...same, ...similar, ...examples]);
  return splitSentences(text).some((sentence) => {
    const keys = keyOf(readWords(sentence)).split(" ");
    return keys.some(
      (key, at) => wanted.has(key) && hasFigure(keys.slice(Math.max(0, at - REACH.before), at + REACH.after + 1)),
    );
  });
}

/** Whether a sentence that speaks of what was asked about has a figure. A passage that only its heading ties to it may too. */
function measures(text: string, terms: readonly Term[]): boolean {
  const keys = terms.filter((term) => isSubject(term) && !term.topic).map(({ key }) => ` ${key} `);
  const sentences = splitSentences(text).map((sentence) => ` ${keyOf(readWords(sentence))} `);
  const about = sentences.filter((sentence) => keys.some((key) => sentence.includes(key)));
  return (
    about.length === 0 ||
    sentences.some((sentence, at) => {
      const goesOn = about.includes(sentences[at - 1] ?? "") && /^ (?:it|she) /.test(sentence);
      return (goesOn || about.includes(sentence)) && hasFigure(sentence.split(" "));
    })
  );
}

/** Whether the passage speaks of the things without naming them: "files from three banks" does not say which. */
function leavesUnnamed(text: string, noun: string, line: string): boolean {
  const words = readWords(text);
  const uses = words.flatMap(({ key }, at) => (key === noun ? at : []));
  const isUnnamed = (at: number): boolean => {
    const near = words.slice(Math.max(0, at - REACH.before), at + REACH.before + 1);
    // "A trade magazine" is left unnamed, whatever other names are near.
    const opening = words.slice(Math.max(0, at - 3), at);
    const article = opening.findLastIndex(({ text }) => text === "a");
    const isIndefinite =
      article >= 0 && ![...opening.slice(article), ...words.slice(at, at + 3)].some(({ isName }) => isName);
    if (isIndefinite && /\b(?:which|name)\b/.test(line)) return true;
    if (words[at + 1]?.afterComma) return false;
    if (hasFigure(words.slice(Math.max(0, at - 2), at).map(({ key }) => key))) return true;
    return /\b(?:which|name)\b/.test(line) && !near.some((word) => isNewName(word, line));
  };
  return uses.length > 0 && !/[:(]/.test(text) && uses.every(isUnnamed);
}

/** A passage can have every word of "How many servers did Acme run?" and still lack the one detail that is wanted. */
export function givesDetail(text: string, { line, terms }: Ask): boolean {
  const counted = nounsOf(line, COUNTED);
  if (counted.length > 0 && terms.some(({ topic }) => topic?.name === "figure")) return counts(text, counted);
  if (AMOUNT.test(line) && !measures(text, terms)) return false;
  // A topic's own patterns have already judged whether the passage answers it.
  if (terms.some((term) => term.topic && isNeeded(term) && (!term.topic.follows || line.startsWith("who "))))
    return true;
  if (line.startsWith("who ")) return readWords(text).some((word) => isNewName(word, line)) || SOMEBODY.test(text);
  const [named] = nounsOf(line, NAMED);
  return named === undefined || !leavesUnnamed(text, named, line);
}
