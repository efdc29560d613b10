import { isSubject, readWords, type Term, termsOf, type Word } from "../question/index.ts";
import { isMatch, memoize, stemOf, wordsOf } from "../text/index.ts";
import padding from "./padding.json";
import type { Posting } from "./posting.ts";
import { anyOf, OPENS_WITH_DUTY } from "./wording.ts";

/** Terms that belong together, as in "Google Cloud" or "incident response". */
export type Phrase = readonly Term[];

/** What a requirement is about, once the words that any posting would use are gone. */
export interface Need {
  /** The requirement as written. */
  readonly text: string;
  /** The stems of the words that are left, in order, each between spaces. */
  readonly stems: string;
  readonly terms: readonly Term[];
  /** Those words, from which its fields are read. */
  readonly words: readonly Word[];
  readonly phrases: readonly Phrase[];
  /** The phrases of which any one will do, as in "Go or Java". */
  readonly options: readonly Phrase[];
  /** Words such as "fluent", which are not searched for but must be stated. */
  readonly levels: readonly string[];
}

const everywhere = (pattern: RegExp): RegExp => new RegExp(pattern, "gi");
const PADDING = everywhere(anyOf(padding.padding));
const LEVEL = everywhere(anyOf(padding.levels));
const COUNT = "(?:\\d[\\d,.]*|one|two|three|four|five|six|seven|eight|nine|ten|twelve|fifteen|twenty)";
const FIGURE = new RegExp(
  `(?<![\\w.])${COUNT}(?: ?(?:[-–]|to) ?${COUNT})?\\+?(?: ?(?:years?|yrs?|months?)'?)?(?![\\w])`,
  "gi",
);
const BETWEEN_PHRASES =
  /[,;:()/]|\. | [-–—] | (?:and|or|&|a|an|the|our|their|of|in|on|at|to|for|with|from|across|through|within|using|under|behind|into|by|about|including|such as|like|that|who|as) /;

export const isName = ({ weight }: Term): boolean => weight === "distinctive";
export const isProperName = (term: Term): boolean => isName(term) && /\p{Lu}/u.test(term.text);
export const isVerb = ({ text }: Term): boolean => !text.includes(" ") && isMatch(OPENS_WITH_DUTY, text);

function readNeed(text: string): Need {
  // A filler stays in place of what is removed, so that a name after it is not taken to open a sentence.
  const query = text
    .replace(PADDING, "some")
    .replace(LEVEL, "some")
    .replace(FIGURE, "some")
    .replace(/[.!?](?= |$)/g, ",");
  const words = readWords(query);
  const terms = termsOf(words).filter((term) => term.text !== "");
  const pieces = ` ${query} `.split(BETWEEN_PHRASES).map((piece) => ` ${piece.replace(/[^\p{L}\p{N}+#&']+/gu, " ")} `);
  const pieceOf = (term: Term): number => pieces.findIndex((piece) => piece.includes(` ${term.text.split(" ")[0]} `));
  const places = terms.map(pieceOf);
  const phrases = [...new Set(places)]
    .map((place) => terms.filter((_, at) => places[at] === place))
    .filter((phrase) => phrase.some(isSubject));
  const offersChoice = / or /.test(query) && !/ (?:and|&) /.test(query);
  const options = phrases.filter(
    (phrase, at) => offersChoice && phrase.some(isName) && (phrase[0]?.listed || phrases[at + 1]?.[0]?.listed),
  );
  return {
    text,
    terms: phrases.flat(),
    stems: ` ${wordsOf(query).map(stemOf).join(" ")} `,
    words,
    phrases,
    options,
    levels: text.match(LEVEL) ?? [],
  };
}

/** The needs of a posting's requirements, read once however many candidates are judged. */
export const needsOf: (posting: Posting) => Need[] = memoize(({ requirements }: Posting) => requirements.map(readNeed));
