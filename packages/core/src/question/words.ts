import {
  americanize,
  figuresIn,
  isOrdinary,
  memoizeWords,
  negatedIn,
  stemOf,
  type Token,
  tokensOf,
} from "../text/index.ts";
import { GRAMMAR, OWN_ROOT, TOOL_NAMES } from "./plain-words.ts";
import spellings from "./spellings.json";

export interface Word {
  readonly typed: string;
  /** Its standard form: lower case, American, with "you", "he" and "they" as "she" and "are" as "is". */
  readonly text: string;
  /** The same for all its inflections. */
  readonly key: string;
  /** Capitalised where only a name would be. */
  readonly isName: boolean;
  /** Whether it is part of a number, in digits or in words. */
  readonly isFigure: boolean;
  /** Whether it is a negation or falls under one. */
  readonly isDenied: boolean;
  /** The mark just before it, or "". */
  readonly after: string;
  /** Where it lies in the source. */
  readonly start: number;
  readonly end: number;
}

const STANDARD = new Map(
  Object.entries(spellings).flatMap(([standard, others]) => others.split(" ").map((other) => [other, standard])),
);
/** "What did she do?" is not "What does she do?", and the stemmer would make "on" of "one". */
const UNSTEMMED = new Set(["did", "was", "been", "doing", "one"]);

const formsOf = memoizeWords((key): readonly Pick<Word, "text" | "key">[] =>
  // "SOC2" and "ISO9001" are as often written apart.
  (STANDARD.get(key) ?? key)
    .split(/ |(?<=^[a-z]{3,8})(?=\d+$)/)
    .map(americanize)
    .map((text) => ({ text, key: UNSTEMMED.has(text) ? text : (OWN_ROOT.exec(text)?.[0] ?? stemOf(text)) })),
);

/** Joins a short prefix to its word, where the dictionary has them joined: "co-ordinate", "re-write". */
function withPrefixes(tokens: Token[], source: string): Token[] {
  for (let at = tokens.length - 3; at >= 0; at--) {
    if (tokens[at + 1]?.key !== "-") continue;
    const [prefix, , word] = tokens.slice(at, at + 3) as [Token, Token, Token];
    const [key, text] = [prefix.key + word.key, source.slice(prefix.start, word.end)];
    if (/^(?:co|re|pre|de)-\w/i.test(text) && isOrdinary(key))
      tokens.splice(at, 3, { ...prefix, text, key, end: word.end });
  }
  return tokens;
}

/** The words of a question or a passage, in the forms in which they are compared. */
export function readWords(source: string): Word[] {
  // Capitals tell nothing in a text that is all capitals, or that starts every word with one.
  const capitalsTell = /(?:^|\s)\p{Ll}/u.test(source) || !/\s\S+\s/.test(source);
  const words: Word[] = [];
  let after = "";
  const tokens = withPrefixes(tokensOf(source), source);
  const figures = new Set(figuresIn(tokens).flatMap(({ from, to }) => tokens.slice(from, to)));
  const denied = negatedIn(tokens);
  for (const [at, token] of tokens.entries()) {
    const { text: typed, key: written, kind, start, end } = token;
    if (kind === "mark" && !STANDARD.has(written)) {
      after = written;
      continue;
    }
    const hasCapital = capitalsTell && typed !== typed.toLowerCase();
    const standsOut = hasCapital && (/^.+\p{Lu}/u.test(typed) || (words.length > 0 && !/[.!?:]/.test(after)));
    const forms = hasCapital && /^(?:IT|US|OR|WHO)$/.test(typed) ? [{ text: typed, key: typed }] : formsOf(written);
    const [isFigure, isDenied] = [figures.has(token), denied[at] === true];
    for (const { text, key } of forms)
      words.push({ typed, text, key, isName: standsOut && !GRAMMAR.has(text), isFigure, isDenied, after, start, end });
    after = "";
  }
  return words;
}

export const lineOf = (words: readonly Word[]): string => words.map(({ text }) => text).join(" ");

/** A word or phrase as the index and the thesaurus file it. */
export const keyOf = (words: readonly Pick<Word, "key">[]): string => words.map(({ key }) => key).join(" ");

/** The key of a lower-case word or phrase from a list. */
export function keyOfListed(phrase: string): string {
  // Thousands are read before the first answer, and most need no tokenizer.
  return keyOf(/^[a-z ]+$/.test(phrase) ? phrase.split(" ").flatMap(formsOf) : readWords(phrase));
}

/** The key under which the index files a tool's name, so that "Go" is not found in "go". */
export const toolKey = (text: string): string => `=${text}`;

/** The keys under which the index files some words. "Nursing and Midwifery Council" is filed as "nmc" too. */
export function searchKeys(words: readonly Word[]): string[] {
  // Of the tools, only Go is commoner as a word than as a name.
  const tools = words.filter(({ text, typed }) => TOOL_NAMES.has(text) && (text !== "go" || /^G|lang$/.test(typed)));
  const letterOf = ({ typed, text }: Word): string =>
    /^\p{Lu}\p{Ll}{2}/u.test(typed) ? text.charAt(0) : /^(?:and|of|for)$/.test(text) ? "" : " ";
  const runs = words.map((word) => `${word.after && " "}${letterOf(word)}`).join("");
  const initials = (runs.match(/\S{3,}/g) ?? []).filter((letters) => !isOrdinary(letters));
  return [...words.map(({ key }) => key), ...tools.map(({ text }) => toolKey(text)), ...initials];
}

/** Words that a phrase may have anywhere within it. */
const FILLER = new Set("ever currently exactly actually really just please personally usually presently".split(" "));

function tokenOf(key: string, kind: Token["kind"]): Token {
  return { text: key, key, stem: key, kind, capitalised: false, start: 0, end: 0 };
}

/** Words as a phrase list reads them, between the marks ^ and $. A filler is a hyphen, which breaks no phrase. */
export function asTokens(words: readonly Word[]): Token[] {
  const tokens = words.map(({ key, text, isFigure }) =>
    FILLER.has(text) ? tokenOf("-", "mark") : tokenOf(key, isFigure ? "figure" : "word"),
  );
  return [tokenOf("^", "mark"), ...tokens, tokenOf("$", "mark")];
}
