import { FUNCTION_WORDS, phraseList, phraseMatcher, splitSentences, type Token, tokensOf } from "../text/index.ts";
import { asides, nouns, predicates, slots, speakers, words } from "./hiring.json";

// A statement of hiring is a speaker ("we are") with a predicate straight after it, so "we are not hiring" is none.
const SPEAKER = phraseMatcher(speakers, { slots });
/** Labelled by what must follow: nothing, an opening ("we have…") or a person ("we need…"). */
const PREDICATE = phraseMatcher(predicates, { slots });
const ASIDE = phraseList(asides, { slots });
const WORDS = phraseMatcher({ ...words, ...nouns, opening: slots.opening }, { by: ({ key }) => key.replace(/s$/, "") });
const TRADE = /^.{3,}(?:er|or|ist|yst|ant|ian|ent)s?$/;
const LONGEST_NAME = 9;

function isHiring(tokens: readonly Token[]): boolean {
  const keyAt = (at: number): string => tokens[at]?.key ?? "";
  const is = (label: string, at: number): boolean => WORDS.at(tokens, at).some((match) => match.label === label);

  /** Where the last noun is in the name that starts at `from`: "role" in "a head of legal role at…". */
  function headOf(from: number): number {
    let head = -1;
    const hasArticle = /^(?:an?|some|another|our|their)$/.test(keyAt(from));
    for (let at = hasArticle ? from + 1 : from; at < from + LONGEST_NAME; at++) {
      const ends = FUNCTION_WORDS.has(keyAt(at)) || /^[,.;:!?(]?$/.test(keyAt(at)) || (head >= 0 && is("endsName", at));
      if (ends && !is("people", keyAt(at) === "of" ? head : at)) break;
      if (tokens[at]?.kind === "word") head = at;
    }
    return head;
  }

  const saysSo = (at: number, hasSpeaker: boolean): boolean =>
    PREDICATE.at(tokens, at).some(({ label, to }) => {
      const head = headOf(to);
      if (label === "complete" || label === "opening") return label === "complete" || is("opening", head);
      if (is("notHiring", head) || is("notHiring", to)) return false;
      // An unlisted trade is known by its ending. It needs an article or a plural, or "Docker" would be one.
      const isTrade = TRADE.test(keyAt(head)) && (/^(?:an?|one|another)$/.test(keyAt(to)) || keyAt(head).endsWith("s"));
      if (label === "hires") return hasSpeaker;
      return is("people", head) || is("people", to + 1) || (isTrade && !is("notPeople", head));
    });

  // A statement may leave its speaker out: "Hiring a pastry chef".
  const opens = (at: number): boolean => tokens[at - 1]?.kind !== "word" && !/^(?:has|have)$/.test(keyAt(at));
  if (tokens.at(-1)?.key !== "?" && tokens.some((_, at) => opens(at) && saysSo(at, false))) return true;
  const found = SPEAKER.all(tokens).filter(({ from, to }) => !is("supposing", from - 1) && keyAt(to - 1) !== "about");
  return found.some(({ label, to }) => saysSo(to, label === "named")) || ASIDE.foundIn(tokens);
}

/** Whether the visitor says, of themselves or their employer, that they are hiring. */
export const saysHiring = (message: string): boolean =>
  splitSentences(message)
    .flatMap((sentence) => sentence.split(/(?<=,) (?=(?:is|does|would|can) )/i).map(tokensOf))
    .some((tokens) => isHiring(tokens) && !WORDS.foundIn(tokens, "otherPurpose"));
