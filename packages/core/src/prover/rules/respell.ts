import { isCurrency, SUBORDINATORS, type Token } from "../../text/index.ts";
import type { Sentence } from "../source.ts";
import { oneOf, type Slot } from "../wording.ts";

const ROUGHLY = ["about", "around", "roughly", "approximately"];
const SUFFIXES = Object.entries({ k: 1e3, m: 1e6, b: 1e9, bn: 1e9 });

/** "11 million" may become "11M". The other way is refused, because "3M" and "5K" need not be amounts. */
function shortForms({ key }: Token): string[] {
  const value = Number(key);
  return SUFFIXES.filter(([, scale]) => value >= scale).map(([suffix, scale]) => `${value / scale}${suffix}`);
}

/**
 * The same thing in other letters: a word for "roughly", a shortened figure, "has" for "have got", and "the" for "our",
 * which a visitor could not place. Spelt-out figures, "%" and contractions have one key for all their spellings.
 */
export function respell({ tokens, keys }: Sentence, slots: readonly Slot[]): Slot[] {
  return slots.map((slot, at) => {
    const token = tokens[at];
    if (!token || token.quoted) return slot;
    const beforeFigure = tokens[isCurrency(keys[at + 1]) ? at + 2 : at + 1]?.kind === "figure";
    if (ROUGHLY.includes(token.key) && beforeFigure) return oneOf(...ROUGHLY);
    const possesses = keys[at - 1] === "have" && /^(?:an?|my)$/.test(keys[at + 1] ?? "");
    if (token.key === "got" && possesses) return oneOf("got", "");
    if (token.key === "our" && (at === 0 || !token.capitalised)) return keys[at + 1] === "own" ? oneOf() : oneOf("the");
    if (token.kind !== "figure") return slot;
    // A long numeral may be a name, so "911 calls" are never spelt out.
    return { kind: /^\d{3}/.test(token.text) ? "numeral" : "choice", keys: [token.key, ...shortForms(token)] };
  });
}

/**
 * The comma after an opening phrase is a matter of taste, and so is one before "and" or "but" where no aside is open:
 * "I hired Sam, who led it, and wrote the docs" needs its second comma.
 */
export function loosenCommas({ keys, subject }: Sentence, slots: readonly Slot[]): Slot[][] {
  const opening = subject.kind === "owner" ? subject.at : -1;
  const isFree = (at: number): boolean => {
    if (at === opening) return at > 0;
    const clause = keys.slice(opening + 1, keys[at - 1] === "," ? at - 1 : at);
    return /^(?:and|but)$/.test(keys[at] ?? "") && !clause.some((key) => key === "," || SUBORDINATORS.has(key));
  };
  return slots.map((slot, at) => {
    if (keys[at] === "," && isFree(at + 1)) return [];
    return isFree(at) ? [oneOf(",", ""), slot] : [slot];
  });
}
