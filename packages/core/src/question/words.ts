import { allMatches, foldText, memoizeWords, stemOf, straightenQuotes } from "../text/index.ts";
import { americanize, isOrdinary } from "./dictionary.ts";
import { GRAMMAR, OWN_ROOT } from "./plain-words.ts";
import spellings from "./spellings.json";

export interface Word {
  readonly typed: string;
  /** Its standard form: lower case, American, with every third-person pronoun as "she" and "are" as "is". */
  readonly text: string;
  /** The same for all its inflections. */
  readonly key: string;
  /** Capitalised where only a name would be. */
  readonly isName: boolean;
  /** Whether a comma or a slash comes before it. */
  readonly afterComma: boolean;
}

type Form = Pick<Word, "text" | "key">;

const STANDARD = new Map(
  Object.entries(spellings).flatMap(([standard, others]) => others.split(" ").map((other) => [other, standard])),
);
const CONTRACTED: Record<string, string> = { re: "is", m: "is", ve: "have", d: "would", ll: "will" };
const BEFORE_IS = /^(?:what|who|where|when|how|why|that|there|here|it|she|he)$/;
/** A word, with the marks that belong to it: "C++", "P&L", "e-book", "1,200", "she's". */
const WORD =
  /[\p{L}\p{N}][\p{L}\p{N}\p{M}\p{Cf}]*(?:(?:'|(?<=\d)[.,](?=\d)|(?<=(?<![\p{L}\p{N}'])\p{L})[&-])[\p{L}\p{N}]+)*(?:\+\+|#)?/gu;

function expand(folded: string): string[] {
  if (/^[a-z]+$/.test(folded) && !STANDARD.has(folded)) return [americanize(folded)];
  const [, base = folded, ending] = /^([^']+)'(s|re|m|ve|d|ll)$/.exec(folded) ?? [];
  const verb = ending === "s" ? BEFORE_IS.test(base) && "is" : ending && CONTRACTED[ending];
  const bare = base.replace(/[',-]/g, "");
  const standard = STANDARD.get(bare) ?? bare;
  // "SOC2" and "ISO9001" are as often written apart.
  return [...standard.split(/ |(?<=^[a-z]{3,8})(?=\d+$)/).map(americanize), ...(verb ? [verb] : [])];
}

function keyOfWord(text: string): string {
  // "GPS" is no plural of "GP".
  if (text.length <= 3 && !isOrdinary(text)) return text;
  const root = OWN_ROOT.exec(text)?.[0];
  return root ? `${root}_` : stemOf(text);
}

const formsOf = memoizeWords((typed): readonly Form[] =>
  expand(foldText(typed))
    .filter((text) => text !== "")
    .map((text) => ({ text, key: keyOfWord(text) })),
);

/** The words of a question or a passage. */
export function readWords(source: string): Word[] {
  const text = straightenQuotes(source).replace(/\br (?=u\b|you\b)/g, "are ");
  // Capitals tell nothing in a text that is all capitals, or that starts every word with one.
  const capitalsTell = /(?:^|\s)\p{Ll}/u.test(text) || !/\s\S+\s/.test(text);
  const words: Word[] = [];
  let end = 0;
  for (const { 0: typed, index } of allMatches(text, WORD)) {
    const gap = text.slice(end, index);
    const opensSentence = end === 0 || (gap !== " " && /[.!?:\n]/.test(gap));
    const hasCapital = capitalsTell && typed !== typed.toLowerCase();
    const isAcronym = hasCapital && /^.+\p{Lu}/u.test(typed);
    const afterComma = gap !== " " && /[,/&]/.test(gap);
    for (const form of formsOf(typed)) {
      const isGrammar = GRAMMAR.has(form.text);
      const isName = hasCapital && !isGrammar && (isAcronym || !opensSentence);
      if (isGrammar && hasCapital && /^(?:IT|US|OR|WHO)$/.test(typed)) {
        words.push({ typed, text: typed, key: typed, isName: true, afterComma });
      } else words.push({ typed, text: form.text, key: form.key, isName, afterComma });
    }
    end = index + typed.length;
  }
  return words;
}

/** Words as patterns read them. */
export const lineOf = (words: readonly Word[]): string => words.map(({ text }) => text).join(" ");

/** A word or phrase as the index and the thesaurus file it. */
export const keyOf = (words: readonly Word[]): string => words.map(({ key }) => key).join(" ");
