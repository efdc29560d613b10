import { lazy } from "./memoize.ts";
import { keysOf, type Token, tokensOf, wordTokensOf } from "./tokens.ts";
import { entriesOf } from "./word-list.ts";

/**
 * Lists of phrases by label. A list is lines of comma-separated phrases. In a phrase, `a|b` is either word,
 * `[words in brackets]` may be left out, `{word}` is any word, `{number}` any numeral, and `{name}` any phrase of the
 * slot with that name. So "[very] good|great {role}" may find "great nurse".
 */
export type PhraseLists<Label extends string = string> = Readonly<Record<Label, readonly string[]>>;

interface PhraseOptions {
  /** Whether words match as spelt, which is the default, in any inflection, or by a form of the caller's own. */
  readonly by?: "key" | "stem" | ((token: Token) => string);
  readonly slots?: PhraseLists;
}

export interface PhraseMatch<Label extends string = string> {
  readonly label: Label;
  /** Its first token and the one after its last. */
  readonly from: number;
  readonly to: number;
}

export interface PhraseMatcher<Label extends string = string> {
  /** Every phrase that starts at this token, the longest first and then in the order of the labels. */
  at(tokens: readonly Token[], from: number): PhraseMatch<Label>[];
  /** The longest phrases from left to right, without overlaps. */
  find(tokens: readonly Token[]): PhraseMatch<Label>[];
  /** Every phrase, wherever it starts. */
  all(tokens: readonly Token[]): PhraseMatch<Label>[];
  /** Whether there is any phrase, or any with this label. */
  foundIn(tokens: readonly Token[], label?: Label): boolean;
}

/** How far some phrases have been read. */
interface State {
  /** Where each next word leads. A state is built only when a text first reaches it. */
  readonly next: Map<string, Later[]>;
  /** The labels, by position, of the phrases that end here. */
  readonly ends: readonly number[];
}
type Later = () => State;

const ANY_WORD = "{word}";
const ANY_NUMBER = "{number}";
/** Marks that do not break a phrase up, so "right-to-work" is "right to work". A comma or a stop does. */
const JOINING = new Set(["-", "/", "*", "_", "~", "'", '"', "'s"]);

const step = (word: string, then: Later): State => ({ next: new Map([[word, [then]]]), ends: [] });

function either(states: readonly State[]): State {
  if (states.length === 1) return states[0] as State;
  const next = new Map<string, Later[]>();
  for (const state of states) {
    for (const [word, targets] of state.next) if (!next.get(word)?.push(...targets)) next.set(word, [...targets]);
  }
  return { next, ends: states.flatMap(({ ends }) => ends) };
}

function compile(lists: PhraseLists, slots: PhraseLists, formOf: (token: Token) => string): State {
  const written = JSON.stringify([lists, slots]).match(/(?<=\{)[\w-]+(?=\})/g) ?? [];
  const unknown = written.find((name) => !(name in slots || name === "word" || name === "number"));
  if (unknown) throw new Error(`No list of phrases is named {${unknown}}.`);

  // Each of these gives the state before its text, from the state that follows it.
  const list = (lines: readonly string[], then: Later): State =>
    either(entriesOf(lines).map((text) => phrase(text, then)));
  const phrase = (text: string, then: Later): State =>
    [...(text.match(/\[[^\]]*\]|\S+/g) ?? [])].reduceRight((rest, piece) => lazy(() => part(piece, rest)), then)();
  const part = (text: string, then: Later): State => {
    if (text.startsWith("[")) return either([phrase(text.slice(1, -1), then), then()]);
    if (text.includes("|")) return either(text.split("|").map((choice) => part(choice, then)));
    if (text === ANY_WORD || text === ANY_NUMBER) return step(text, then);
    if (text.startsWith("{")) return list(slots[text.slice(1, -1)] ?? [], then);
    const words = tokensOf(text).filter(({ key }) => !JOINING.has(key));
    return words.reduceRight((rest, word) => lazy(() => step(formOf(word), rest)), then)();
  };
  const end = (label: number): Later => lazy(() => ({ next: new Map(), ends: [label] }));
  return either(Object.values(lists).map((lines, label) => list(lines, end(label))));
}

/** Finds phrases among tokens, in time that grows with the text and not with the lists. */
export function phraseMatcher<Label extends string>(
  lists: PhraseLists<Label>,
  { by = "key", slots = {} }: PhraseOptions = {},
): PhraseMatcher<Label> {
  const labels = Object.keys(lists) as Label[];
  const formOf = typeof by === "string" ? (token: Token) => token[by] : by;
  const start = lazy(() => compile(lists, slots, formOf));

  function at(tokens: readonly Token[], from: number): PhraseMatch<Label>[] {
    const first = start();
    const opener = tokens[from];
    // Most tokens open no phrase, and are turned away before anything is allocated.
    if (!opener || !(first.next.has(formOf(opener)) || first.next.has(ANY_WORD) || first.next.has(ANY_NUMBER)))
      return [];
    const matches: PhraseMatch<Label>[] = [];
    let states = [first];
    for (let to = from + 1; to <= tokens.length && states.length > 0; to++) {
      const token = tokens[to - 1] as Token;
      if (to > from + 1 && JOINING.has(token.key)) continue;
      const form = formOf(token);
      const reached: Later[] = [];
      for (const { next } of states) {
        const exact = next.get(form);
        const word = token.kind === "mark" ? undefined : next.get(ANY_WORD);
        const number = token.kind === "figure" ? next.get(ANY_NUMBER) : undefined;
        if (exact || word || number) reached.push(...(exact ?? []), ...(word ?? []), ...(number ?? []));
      }
      if (reached.length === 0) break;
      states = [...new Set(reached)].map((state) => state());
      const ended = [...new Set(states.flatMap(({ ends }) => ends))].sort((a, b) => a - b);
      matches.unshift(...ended.map((label) => ({ label: labels[label] as Label, from, to })));
    }
    return matches;
  }

  function find(tokens: readonly Token[]): PhraseMatch<Label>[] {
    const matches: PhraseMatch<Label>[] = [];
    for (let from = 0; from < tokens.length; ) {
      const [longest] = at(tokens, from);
      if (longest) matches.push(longest);
      from = longest?.to ?? from + 1;
    }
    return matches;
  }

  const all = (tokens: readonly Token[]): PhraseMatch<Label>[] => tokens.flatMap((_, from) => at(tokens, from));
  const foundIn = (tokens: readonly Token[], label?: Label): boolean =>
    tokens.some((_, from) => at(tokens, from).some((match) => !label || match.label === label));
  return { at, find, all, foundIn };
}

/** A matcher for one list. */
export const phraseList = (phrases: readonly string[], options?: PhraseOptions): PhraseMatcher =>
  phraseMatcher({ phrases }, options);

/** A user's own phrase, made safe for a list. It has lost its marks, so match it against `wordTokensOf` a text. */
export const literalPhrase = (text: string): string => keysOf(wordTokensOf(text)).join(" ");
