import { allMatches, isMatch, mayMatch, stemOf } from "../text/index.ts";
import { isEveryday, isOrdinary } from "./dictionary.ts";
import { FRAMING, GRAMMAR, LIGHT, TOOL_NAMES } from "./plain-words.ts";
import { lookUp } from "./thesaurus.ts";
import { TOPICS, type Topic } from "./topics.ts";
import { keyOf, lineOf, type Word } from "./words.ts";

/** One thing that a question asks about: a word, a phrase of the thesaurus, or a topic. */
export interface Term {
  /** As typed, or "" for a term that the question only suggests. */
  readonly text: string;
  readonly key: string;
  /** The keys of the words of a phrase or topic. A passage that has them all holds the term. */
  readonly parts: readonly string[];
  readonly topic?: Topic;
  /** A `distinctive` term is a name or a term of art. An answer needs no `light` term, though it ranks higher for one. */
  readonly weight: "distinctive" | "ordinary" | "light";
  /** Whether "and", "or" or a comma joins it to the term before. */
  readonly listed: boolean;
}

/** The positions of the words that make up a term. */
interface Span {
  readonly at: readonly number[];
  readonly topic?: Topic;
}

const LONGEST_PHRASE = 4;
const UNSPACED = /[^ ]+/g;
const BEFORE_SKILL = /\b(?:know|used?|(?:experienced?|familiar|trained|worked) (?:with|in|of))$/;
const BEFORE_TOOL = /^(?:knows?|use[ds]?|using|with|in|of|or|and|about|any|write|written|learn\w*|she)$/;

const isContent = ({ text }: Word): boolean => !GRAMMAR.has(text) && !FRAMING.has(text);

const LIGHT_KEYS = new Set([...LIGHT].map(stemOf));
/** Inflections of a light word are light, but "production" and "management" only share a stem with one. */
const isLight = ({ text, key }: Word): boolean =>
  text.length === 1 ||
  LIGHT.has(text) ||
  (LIGHT_KEYS.has(key) && !/(?:ion|ment|er|or|ance|ence|ity|al|ive|ist|ic)s?$/.test(text));

/** The key under which the index files a tool's name, so that "Go" is not found in "go". */
export const toolKey = (text: string): string => `=${text}`;

function topicSpans(line: string): Span[] {
  const starts = allMatches(line, UNSPACED).map(({ index }) => index);
  const spans: Span[] = [];
  for (const topic of TOPICS) {
    if (!mayMatch(topic.asks, line)) continue;
    for (const { indices = [] } of allMatches(line, topic.asks)) {
      const [whole, ...skipped] = indices;
      const inside = (start: number, range?: [number, number]): boolean =>
        !!range && start >= range[0] && start < range[1];
      const at = starts.flatMap((start, i) =>
        inside(start, whole) && !skipped.some((gap) => inside(start, gap)) ? i : [],
      );
      if (at.length > 0) spans.push({ at, topic });
    }
  }
  return spans;
}

function phraseSpans(words: readonly Word[]): Span[] {
  const spans: Span[] = [];
  for (let [start, { key }] of words.entries()) {
    const at = [start];
    for (const word of words.slice(start + 1, start + LONGEST_PHRASE)) {
      key += ` ${word.key}`;
      at.push(start + at.length);
      if (lookUp(key)) spans.push({ at: [...at] });
    }
  }
  return spans;
}

function namesTool(words: readonly Word[], at: number): boolean {
  const { text, isName } = words[at] as Word;
  if (!TOOL_NAMES.has(text)) return false;
  const before = words[at - 1]?.text;
  return (
    isName ||
    before === undefined ||
    words[at]?.afterComma === true ||
    (BEFORE_TOOL.test(before) && !(before === "she" && /^(?:go|react|excel|sketch|spark|polish)$/.test(text)))
  );
}

function weightOf(words: readonly Word[], at: number): Term["weight"] {
  const word = words[at] as Word;
  const ordinary = isOrdinary(word.text);
  if (word.isName && (ordinary || word.text.length === 1)) return "distinctive";
  if (isLight(word) && (ordinary || word.text.length === 1)) return "light";
  // Office shorthand such as "RFC" or "KPI" has everyday equivalents, which a name has not.
  if (lookUp(word.key)?.similar.length) return "ordinary";
  const isSkill = !isEveryday(word.text) && BEFORE_SKILL.test(lineOf(words.slice(Math.max(0, at - 2), at)));
  return ordinary && !isSkill ? "ordinary" : "distinctive";
}

function wordTerm(words: readonly Word[], at: number): Pick<Term, "key" | "weight"> | undefined {
  const word = words[at] as Word;
  if (namesTool(words, at)) return { key: toolKey(word.text), weight: "distinctive" };
  return isContent(word) ? { key: word.key, weight: weightOf(words, at) } : undefined;
}

/** What one clause asks about. Where readings overlap, the one that explains more words wins. */
export function termsOf(words: readonly Word[]): Term[] {
  const line = lineOf(words);
  const claimed = new Map<number, Span>();
  for (const span of [...topicSpans(line), ...phraseSpans(words)].sort((a, b) => b.at.length - a.at.length)) {
    const taken = span.at.some((at) => claimed.has(at) && words[at]?.text !== "she");
    if (!taken) for (const at of span.at) if (!claimed.has(at)) claimed.set(at, span);
  }

  const terms = new Map<string, Term>();
  for (const [at, word] of words.entries()) {
    const span = claimed.get(at);
    const listed = terms.size > 0 && (word.afterComma || /^(?:and|or)$/.test(words[at - 1]?.text ?? ""));
    const term = span ? spanTerm(span, words) : wordTerm(words, at);
    if (term && !terms.has(term.key)) terms.set(term.key, { text: word.typed, parts: [], listed, ...term });
  }
  const hasTopic = [...terms.values()].some(({ topic }) => topic);
  for (const topic of TOPICS) {
    if ((hasTopic && topic.follows) || !isMatch(topic.mentions, line)) continue;
    const key = `#${topic.name}`;
    if (!terms.has(key)) terms.set(key, { text: "", key, parts: [], topic, weight: "light", listed: false });
  }
  return [...terms.values()];
}

function spanTerm({ at, topic }: Span, all: readonly Word[]): Omit<Term, "listed"> {
  const words = at.map((i) => all[i] as Word);
  const content = words.filter(isContent);
  const text = [...new Set(words.map(({ typed }) => typed))].join(" ");
  const parts = content.map(({ key }) => key);
  if (topic) {
    const telling = content.some((word) => !isLight(word));
    return { text, key: `#${topic.name}`, parts: telling ? parts : [], topic, weight: "ordinary" };
  }
  if (content.length <= 1 && content.every(isLight) && !lookUp(keyOf(words))?.same.length)
    return { text, key: keyOf(words), parts: [], weight: "light" };
  return {
    text,
    key: keyOf(words),
    parts: parts.length > 1 ? parts : [],
    weight: content.some(({ isName }) => isName) ? "distinctive" : "ordinary",
  };
}
