import { anyOf, matches, spanOf, textBefore } from "./patterns.ts";
import type { Span } from "./unmask.ts";
import words from "./words.json";

/** A figure that may be money, with the rest of its sentence. */
export interface Amount extends Span {
  readonly before: string;
  readonly after: string;
  /** Roughly, from its first figure. NaN when it is spelled out. */
  readonly size: number;
  /** It has a currency, or is in thousands as "85k" is. */
  readonly isMoney: boolean;
  readonly isThousands: boolean;
}

const FIGURE = String.raw`\d{1,9}(?:[,.]\d{1,3}| \d{3}\b){0,3}(?: ?(?:k|thousand|m|mn|million|bn|billion)\b)?`;
const SPELLED = `${anyOf(words.numberWords)}(?:[ -](?:and )?${anyOf(words.numberWords)}){0,6}`;
const SYMBOL = String.raw`(?:[$£€¥₹]|\b${anyOf(words.currencyCodes)} ?|\brs\.? ?)`;
const CURRENCY = String.raw`(?:[€$£]|${anyOf(`${words.currencyCodes} ${words.currencyWords}`)}\b)`;
const FIGURES = `${FIGURE}(?:(?: ?- ?| to | and )${SYMBOL}?${FIGURE})?`;
const NOT_MONEY = String.raw`401k|(?:19|20)\d\d\b(?! ?(?:/|per|a day))|[\d.]{1,6} ?(?:%|percent)`;
const AMOUNT = new RegExp(
  [
    `${SYMBOL} ?${FIGURES}`,
    String.raw`(?<![\w.,])(?:${FIGURES}|(?:a )?${SPELLED}) ?${CURRENCY}`,
    String.raw`(?<![\w.,])\d{1,2}(?:\.\d)?[pc](?= ?/| (?:per|an?) )`,
    String.raw`(?<![\w.,])(?!${NOT_MONEY})(?<bare>(?=\d\d)${FIGURES}|six figures|${SPELLED} (?:thousand|hundred)\b)`,
  ].join("|"),
  "gi",
);

export function findAmounts(text: string): Amount[] {
  return matches(text, AMOUNT).map((hit) => {
    const span = spanOf(hit);
    const figure = Number.parseFloat(/\d[\d,.]*/.exec(hit[0])?.[0].replace(/,|\.(?=\d{3})/g, "") ?? "");
    const isScaled = /\d ?k\b|thousand|grand|six figures/i.test(hit[0]);
    const size = figure * (/\d ?(?:m|mn|million|bn|billion)\b/i.test(hit[0]) ? 1e6 : isScaled ? 1000 : 1);
    return {
      ...span,
      before:
        textBefore(text, span.start, 120)
          .split(/[.!] (?=[A-Z])|\n/)
          .at(-1) ?? "",
      after: text.slice(span.end, span.end + 60).split(/(?<=[.!?]) (?=[A-Z])|\n/)[0] ?? "",
      size,
      isMoney: isScaled || hit.groups?.bare === undefined,
      isThousands: isScaled || size >= 10_000,
    };
  });
}
