import { foldText } from "@pats/core/text";

const UNSPACED_SCRIPTS = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu;
const WORD = /[\p{L}\p{N}]+[+#]{0,2}/gu;
const WORD_CHARACTERS = 40;
/** A conversation is found by at most this many different words, so that pasted text cannot slow every search. */
const MOST_WORDS = 2000;

/** Digits as a phone number spaces them. */
const SPACED_DIGITS = /\d(?:[\s()./\p{Pd}]{0,3}\d){5,}/gu;
/** What is left of a phone number without its country code or leading zero. */
const SUBSCRIBER_DIGITS = 9;

/** "jo@acme.com" gives three, and "C++" keeps its signs. */
function wordsIn(text: string): string[] {
  const words = foldText(text).normalize("NFD").replace(/\p{M}/gu, "").replace(UNSPACED_SCRIPTS, " $& ").match(WORD);
  return [...new Set(words?.map((word) => word.slice(0, WORD_CHARACTERS).toWellFormed()))];
}

function numbersIn(text: string): string[] {
  return (text.match(SPACED_DIGITS) ?? []).map((number) => number.replace(/\D/g, ""));
}

/** The text that a search looks in: each number and word of `messages` once, with a space on either side. */
export function toSearchable(messages: readonly string[]): string {
  const words = new Set([...messages.flatMap(numbersIn), ...messages.flatMap(wordsIn)]);
  return ` ${[...words].slice(0, MOST_WORDS).join(" ")} `;
}

/** A single letter must be a whole word, and anything longer the start of one. */
const toWordStarts = (text: string): string[] => wordsIn(text).map((word) => ` ${word}${word.length > 1 ? "" : " "}`);

/**
 * The ways to read a search: as words, and with its numbers as phone numbers, however they are spaced. A conversation
 * matches when its searchable text holds every part of one reading.
 */
export function readSearch(search: string): string[][] {
  const numbers = numbersIn(search).map((digits) => digits.replace(/^0+(?=\d{5})/, "").slice(-SUBSCRIBER_DIGITS));
  const asNumbers = numbers.length > 0 ? [...numbers, ...toWordStarts(search.replace(SPACED_DIGITS, " "))] : [];
  return [toWordStarts(search), asNumbers].filter((parts) => parts.length > 0);
}
