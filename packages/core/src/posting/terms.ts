import { type Hit, searchNotes } from "../answerer/index.ts";
import type { Manifest } from "../notes/index.ts";
import { isOrdinary, TOOL_NAMES } from "../question/index.ts";
import { FUNCTION_WORDS, type Token, tokensOf } from "../text/index.ts";
import { opensWithDuty, without } from "./wording.ts";

export const MOST_HITS: number = 12;
const LONGEST_TERM_WORDS = 5;
const LONGEST_LABEL_WORDS = 8;

const isTelling = ({ kind, key }: Token): boolean => kind !== "mark" && !FUNCTION_WORDS.has(key);
const isName = ({ text, key, start, capitalised }: Token): boolean =>
  /.\p{Lu}|\d\p{L}{3}/u.test(text) ||
  (capitalised && (start > 0 || TOOL_NAMES.has(key) || (!isOrdinary(key) && !key.endsWith("ing"))));

/** The stretches of a requirement whose words all pass a test, once the words that any posting would use are gone. */
function runsOf(text: string, test: (token: Token) => boolean): string[] {
  const runs: { start: number; end: number }[] = [];
  for (const { start, end } of tokensOf(without("padding", text)).filter((token) => isTelling(token) && test(token))) {
    const open = runs.at(-1);
    if (open && /^(?:[ /&-]|'s )?$/.test(text.slice(open.end, start))) open.end = end;
    else runs.push({ start, end });
  }
  return runs.map(({ start, end }) => text.slice(start, end));
}

/** "Google Cloud" and "Rust" in "Experience of Google Cloud, ideally with Rust". */
export const namesIn = (text: string): string[] => runsOf(text, isName);
export const phrasesIn = (text: string): string[] => runsOf(text, () => true);

/** A requirement in a few of its own words: "operating a service mesh" for "Experience operating a service mesh". */
export function labelOf(text: string): string {
  const phrases = phrasesIn(text);
  const last = phrases.at(-1) ?? text;
  // Years are kept, because they may be just what is lacking.
  const start = /^\d/.test(text) ? 0 : text.indexOf(phrases[0] ?? text);
  const words = text
    .slice(start, text.lastIndexOf(last) + last.length)
    .replace(/\([^)]*$/, "$&)")
    .split(" ");
  return words.length > LONGEST_LABEL_WORDS ? `${words.slice(0, LONGEST_LABEL_WORDS - 1).join(" ")}…` : words.join(" ");
}

const withoutVerb = (phrase: string): string =>
  opensWithDuty(phrase) ? phrase.replace(/^\S+(?: (?=\S+ )|$)/, "") : phrase;

/** The passages that hold all of a term. An acronym that looks like a plural must be there as it is: "CATS" is not "cat". */
export function passagesWith(term: string, manifest: Manifest): Hit[] {
  const hits = searchNotes(manifest, `of ${term}`, MOST_HITS);
  return hits.filter(({ direct, passage }) => direct && (!/^[A-Z]{3,}S$/.test(term) || passage.text.includes(term)));
}

/** The short terms of a requirement that the notes lack: its names, or else its first phrase that says enough. */
export function lackingTerms(text: string, manifest: Manifest): string[] {
  const isLacking = (term: string): boolean =>
    term.split(" ").length <= LONGEST_TERM_WORDS && passagesWith(term, manifest).length === 0;
  // A plain word with a capital, as in "Form 5500" or "Irish loads", says little alone.
  const names = namesIn(text).filter(
    (name) => (!isOrdinary(name.toLowerCase()) || phrasesIn(text).includes(name)) && isLacking(name),
  );
  const phrases = phrasesIn(text)
    .map(withoutVerb)
    .filter((phrase) => /\p{L}{3}/u.test(phrase) && isLacking(phrase));
  return names.length > 0 ? names : [phrases.find((phrase) => phrase.includes(" ")) ?? phrases[0] ?? []].flat();
}
