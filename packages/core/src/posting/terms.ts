import { type Hit, searchNotes } from "../answerer/index.ts";
import type { Manifest } from "../notes/index.ts";
import { TOOL_NAMES } from "../question/index.ts";
import { FUNCTION_WORDS, isOrdinary, memoize, memoizeWords, type Token, wordTokensOf } from "../text/index.ts";
import { opensWithDuty, without } from "./wording.ts";

export const MOST_HITS: number = 8;
/** Each costs a search, and no real requirement has more. */
const MOST_TERMS = 10;
const LONGEST_TERM = 5;

const isName = ({ text, key, start, capitalised }: Token): boolean =>
  /.\p{Lu}|\d\p{L}{3}/u.test(text) ||
  (capitalised &&
    !FUNCTION_WORDS.has(key) &&
    (start > 0 || TOOL_NAMES.has(key) || (!isOrdinary(key) && !key.endsWith("ing"))));

/** The stretches of a requirement whose words all pass a test, once the words that any posting would use are gone. */
function runsOf(text: string, test: (token: Token) => boolean): string[] {
  const runs: { start: number; end: number }[] = [];
  for (const { start, end } of wordTokensOf(without("padding", text)).filter(test)) {
    const open = runs.at(-1);
    if (open && /^(?:[ /&-]|'s )?$/.test(text.slice(open.end, start))) open.end = end;
    else runs.push({ start, end });
  }
  return runs.slice(0, MOST_TERMS).map(({ start, end }) => text.slice(start, end));
}

/** "Google Cloud" and "Rust" in "Experience of Google Cloud, ideally with Rust". */
export const namesIn = (text: string): string[] => runsOf(text, isName);

/** A requirement in a few of its own words. Years and levels stay, because they may be just what is lacking. */
export function labelOf(text: string): string {
  const words = text.replace(
    /^(?:hands-on |strong |good )?(?:experience|knowledge|familiarity|understanding)(?: of| in| with)? /i,
    "",
  );
  const [clause = ""] = words.split(/,? (?:such as|including|ideally|is|would be) | \(|\.$/);
  return clause.replace(/^(.{40}\S*) .*/, "$1…");
}

/** A posting names the same things in several rows, and each row looks them up twice. */
const searchOf = memoize((manifest: Manifest) =>
  memoizeWords((term) => searchNotes(manifest, `of ${term}`, MOST_HITS), { most: 100 }),
);

/** The passages that hold all of a term. An acronym that looks like a plural must be there as it is: "CATS" is not "cat". */
export function passagesWith(term: string, manifest: Manifest): Hit[] {
  const hits = searchOf(manifest)(term);
  return hits.filter(({ direct, passage }) => direct && (!/^[A-Z]{3,}S$/.test(term) || passage.text.includes(term)));
}

/** The short terms of a requirement that the notes lack: its names, or else its first phrase that says enough. */
export function lackingTerms(text: string, manifest: Manifest): string[] {
  const isLacking = (term: string): boolean =>
    term.split(" ").length <= LONGEST_TERM && !passagesWith(term, manifest)[0];
  const all = runsOf(text, ({ key }) => !FUNCTION_WORDS.has(key));
  // A plain word with a capital, as in "Form 5500" or "Irish loads", says little alone.
  const names = namesIn(text).filter(
    (name) => (!isOrdinary(name.toLowerCase()) || all.includes(name)) && isLacking(name),
  );
  if (names.length > 0) return names;
  const objects = all.map((phrase) => (opensWithDuty(phrase) ? phrase.replace(/^\S+(?: (?=\S+ )|$)/, "") : phrase));
  const phrases = objects.filter((phrase) => /\p{L}{3}/u.test(phrase));
  const longerFirst = phrases.sort((a, b) => Number(b.includes(" ")) - Number(a.includes(" ")));
  return [longerFirst.find(isLacking) ?? []].flat();
}
