import { isAdverb, isOrdinary, isPast, stemOf } from "../text/index.ts";
import { FRAMING, GRAMMAR, HEADS, LIGHT, TOOL_NAMES } from "./plain-words.ts";
import { fieldsWith, lookUp } from "./thesaurus.ts";
import { findTopics, type Topic, vocabularyOf } from "./topics.ts";
import { keyOf, lineOf, toolKey, type Word } from "./words.ts";

/** One thing that a question asks about: a word, a phrase of the thesaurus, or a topic. */
export interface Term {
  readonly key: string;
  /** The words that it was read from. A term that the question only suggests has none. */
  readonly words: readonly Word[];
  readonly topic?: Topic;
  /**
   * A `name` is a proper name or a term of art, for which no other word will do. A `verb` is easily said in other
   * words. An answer needs no `light` term, though it ranks higher for one.
   */
  readonly kind: "name" | "noun" | "verb" | "light";
  /** Whether "and", "or" or a comma comes before it. */
  readonly listed: boolean;
}

type Span = Pick<Term, "words" | "topic">;

const LONGEST_PHRASE = 4;
/** Whatever word fills these openings only frames the question: "can you confirm she has", "how handy is she with". */
const FRAME = /^(?:c\w+ she \w+ (?:whether|if|that|she (?:is|have|know|can))|how \w+ is she (?:with|at|in|on))\b/;
const BEFORE_TOOL = /^(?:knows?|use[ds]?|using|with|in|of|or|and|about|any|write|written|learn\w*)$/;
const BEFORE_VERB =
  /\b(?:(?:do|did|have|can|could|would|will) (?:she|it|that|we|i)|who|and she)$|(?<!(?:exposure|it|open) )\bto$/;
const LIGHT_KEYS = new Set([...LIGHT].map(stemOf));

export const isNeeded = ({ kind }: Term): boolean => kind !== "light";
/** Whether a term says what a question is about, and not only what is wanted of it. */
export const isSubject = (term: Term): boolean => isNeeded(term) && !term.topic?.detail;
export const isContent = ({ text }: Word): boolean => !GRAMMAR.has(text) && !FRAMING.has(text);

/** Inflections of a light word are light, but "production" and "management" only share a stem with one. */
const isLight = ({ text, key }: Word): boolean =>
  text.length === 1 ||
  LIGHT.has(text) ||
  (LIGHT_KEYS.has(key) && !/(?:ion|ment|er|or|ance|ence|ity|al|ive|ist|ic)s?$/.test(text));
export const isTelling = (word: Word): boolean => isContent(word) && !isLight(word);

function topicSpans(words: readonly Word[]): Span[] {
  const spans = new Map<Topic, Set<Word>>();
  for (const { topic, from, to } of findTopics("asks", words)) {
    const own = words
      .slice(from, to)
      .filter((word) => !isTelling(word) || word.isFigure || vocabularyOf(topic).has(word.key));
    // In "pressure ulcers" and "travel policy" the topic's word only qualifies another.
    const next = words[to];
    const qualifies = own.length === 1 && !topic.detail && next && isTelling(next) && !/[,/]/.test(next.after);
    if (own.length > 0 && !qualifies) spans.set(topic, new Set([...(spans.get(topic) ?? []), ...own]));
  }
  return [...spans].map(([topic, own]) => ({ topic, words: words.filter((word) => own.has(word)) }));
}

function phraseSpans(words: readonly Word[]): Span[] {
  return words.flatMap((_, from) =>
    words
      .slice(from + 1, from + LONGEST_PHRASE)
      .map((_, more) => ({ words: words.slice(from, from + more + 2) }))
      .filter((span) => lookUp(keyOf(span.words))),
  );
}

function kindOf(word: Word, earlier: readonly Word[]): Term["kind"] {
  const before = lineOf(earlier.filter(({ text }) => !isAdverb(text)).slice(-2));
  const ordinary = isOrdinary(word.text) || word.text.length === 1;
  if (word.isName && ordinary) return "name";
  // "How many findings?" and "is there a recording?" are about just those things.
  const isThing = before === "how many" || (/\b(?:a|the)$/.test(before) && /ings?$/.test(word.text));
  if (isLight(word) && ordinary) return isThing && !LIGHT.has(word.text) ? "noun" : "light";
  const previous = earlier.at(-1);
  if (previous && isTelling(previous) && !word.after && HEADS.has(word.text.replace(/(?<!s)s$/, ""))) return "light";
  // Office shorthand such as "RFC" or "KPI" has everyday equivalents, which a name has not.
  const hasEquivalents = Boolean(lookUp(word.key)?.similar.length);
  if (!hasEquivalents && !ordinary) return "name";
  const followsSubject = BEFORE_VERB.test(before) && !/^(?:her|his|their|your)$/i.test(previous?.typed ?? "");
  const isVerb = followsSubject && word.after !== "'s" && !/[^s]s$/.test(word.text);
  return isVerb || (isPast(word.text) && word.text.endsWith("ed")) ? "verb" : "noun";
}

function wordTerm(word: Word, earlier: readonly Word[]): Pick<Term, "key" | "kind"> | undefined {
  const before = earlier.at(-1)?.text;
  if (TOOL_NAMES.has(word.text) && (word.isName || !before || /[,/]/.test(word.after) || BEFORE_TOOL.test(before)))
    return { key: toolKey(word.text), kind: "name" };
  return isContent(word) ? { key: word.key, kind: kindOf(word, earlier) } : undefined;
}

function spanTerm({ words, topic }: Span): Pick<Term, "key" | "kind" | "topic"> {
  if (topic) return { key: `#${topic.name}`, kind: "noun", topic };
  const key = keyOf(words);
  if (!words.some(isTelling) && words.filter(isContent).length <= 1 && !lookUp(key)?.same.length)
    return { key, kind: "light" };
  return {
    key,
    kind: words.some(({ isName }) => isName) ? "name" : GRAMMAR.has(words.at(-1)?.text ?? "") ? "verb" : "noun",
  };
}

/**
 * In "any freelance gigs?" the word "gigs" only says the topic again, and in "would she move to Leeds?" the town is
 * only an instance of it. An answer needs neither.
 */
function withoutEchoes(terms: readonly Term[], line: string): Term[] {
  const topics = terms.filter(isSubject).flatMap(({ topic }) => topic ?? []);
  const isGeneral = topics.some(({ general }) => general) && !/\b(?:did|was|have she)\b/.test(line);
  const fields = topics.flatMap(({ name }) => fieldsWith(`#${name}`));
  const echoes = ({ key, kind, topic, words }: Term): boolean =>
    topic
      ? (isGeneral || /\bhow much do she know\b/.test(line)) && topic.detail === true
      : (isGeneral && (kind !== "noun" || words[0]?.isFigure === true)) ||
        (kind !== "name" && fieldsWith(key).some((field) => fields.includes(field)));
  return terms.map((term) => (echoes(term) ? { ...term, kind: "light" } : term));
}

/** What one clause asks about. Where readings overlap, the one that explains more words wins. */
export function termsOf(words: readonly Word[]): Term[] {
  const claimed = new Map<Word, Span>();
  const reach = ({ words: own, topic }: Span): number => own.length + (topic && !topic.detail ? 0.5 : 0);
  for (const span of [...topicSpans(words), ...phraseSpans(words)].sort((a, b) => reach(b) - reach(a))) {
    if (span.words.some((word) => claimed.has(word) && word.text !== "she")) continue;
    for (const word of span.words) if (!claimed.has(word)) claimed.set(word, span);
  }
  const terms = new Map<string, Term>();
  const frame = FRAME.exec(lineOf(words))?.[0].split(" ").length ?? 0;
  for (const [at, word] of words.entries()) {
    const span = claimed.get(word);
    if (at < frame && !span) continue;
    const term = span ? spanTerm(span) : wordTerm(word, words.slice(Math.max(0, at - LONGEST_PHRASE), at));
    const listed = terms.size > 0 && (/[,/]/.test(word.after) || /^(?:and|or)$/.test(words[at - 1]?.text ?? ""));
    if (term && !terms.has(term.key)) terms.set(term.key, { words: span?.words ?? [word], listed, ...term });
  }
  for (const { topic } of findTopics("mentions", words)) {
    const key = `#${topic.name}`;
    if (!terms.has(key)) terms.set(key, { key, words: [], topic, kind: "light", listed: false });
  }
  return withoutEchoes([...terms.values()], lineOf(words));
}
