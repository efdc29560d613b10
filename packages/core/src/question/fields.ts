import table from "./fields.json";
import { FRAMING, GRAMMAR, LIGHT } from "./plain-words.ts";
import type { Term } from "./terms.ts";
import { lookUp } from "./thesaurus.ts";
import { fileGroups, type Group } from "./word-groups.ts";
import { keyOf, readWords, type Word } from "./words.ts";

/**
 * Words that turn up together when people speak of one subject. They are no synonyms, so a field never answers a
 * question. It finds the passage about "testifying to a senate committee" for a question about "lawmakers".
 */
export interface Field extends Group {
  /** A field with a topic's name belongs to every way of asking that topic. */
  readonly name: string;
}

const FIELDS = new Map(Object.entries(table).map(([name, line]) => [name, { name, line }]));
const LONGEST_PHRASE = 3;
const WEIGHTS = { word: 1, plain: 0.45, unlisted: 0.7, phrase: 1.6, topic: 1, suggestedTopic: 0.5 };

export const fieldsWith: (key: string) => readonly Field[] = fileGroups([...FIELDS.values()]);

/** A word, phrase or topic of a question, and the fields that it points to. */
export interface Cue {
  readonly key: string;
  readonly fields: readonly Field[];
  readonly weight: number;
}

const PREFIX = /^(?:un|re|non|multi|co|pre|mis|over|under|sub|inter)(?=[a-z]{4})/;
const SUFFIX = /(?<=[a-z]{3})(?:i?e?st|i?ers?|ors?|ists?|i?ness|i?ly|ish|ful|less|ship|y|able|wise)$/;

/** What a word may be made from: "poor" for "poorer", "tidy" for "untidy". Most guesses are no words, and find nothing. */
function rootsOf(text: string): string[] {
  const root = text.replace(SUFFIX, "");
  const shorter = root === text ? [] : [root, `${root}e`, `${root}y`, root.replace(/(.)\1$/, "$1")];
  return [...shorter, text.replace(PREFIX, "")].map((guess) => keyOf(readWords(guess)));
}

function wordCue({ text, key }: Word): Cue {
  const fields = fieldsWith(key);
  if (LIGHT.has(text) || FRAMING.has(text) || GRAMMAR.has(text)) return { key, fields, weight: WEIGHTS.plain };
  if (fields.length > 0) return { key, fields, weight: WEIGHTS.word };
  // A word that is in no field borrows those of its nearest relatives.
  const { same = [], similar = [] } = lookUp(key) ?? {};
  const borrowed = [same, rootsOf(text), similar].map((keys) => keys.flatMap(fieldsWith));
  return { key, fields: [...new Set(borrowed.find(({ length }) => length > 0))], weight: WEIGHTS.unlisted };
}

function phraseCues(words: readonly Word[]): Cue[] {
  return words.flatMap(({ key: first }, start) => {
    let key = first;
    return words.slice(start + 1, start + LONGEST_PHRASE).map((next) => {
      key += ` ${next.key}`;
      return { key, fields: fieldsWith(key), weight: WEIGHTS.phrase };
    });
  });
}

function topicCue({ key, topic, weight }: Term): Cue {
  const field = topic && FIELDS.get(topic.name);
  return { key, fields: field ? [field] : [], weight: weight === "light" ? WEIGHTS.suggestedTopic : WEIGHTS.topic };
}

export function cuesOf(words: readonly Word[], terms: readonly Term[]): Cue[] {
  // "Change her mind" is listed as "change mind".
  const telling = words.filter(({ text }) => text !== "she" && text !== "you");
  return [...telling.map(wordCue), ...phraseCues(telling), ...terms.map(topicCue)].filter(
    ({ fields }) => fields.length > 0,
  );
}

export const fieldWords = (): string[] =>
  Object.values(table)
    .join(" ")
    .match(/[a-z]{3,}/g) ?? [];
