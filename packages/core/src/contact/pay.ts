import {
  type Figure,
  figuresIn,
  isPast,
  isYear,
  phraseMatcher,
  splitSentences,
  type Token,
  tokensOf,
  wordList,
} from "../text/index.ts";
import lists from "./pay.json";

const BEFORE = phraseMatcher(lists.before, { slots: lists.slots });
const AFTER = phraseMatcher(lists.after, { slots: lists.slots, by: "stem" });
const ANYWHERE = phraseMatcher(lists.anywhere, { slots: lists.slots, by: "stem" });
/** The small words that may stand before an amount, as in "is usually around". */
const LINKS = wordList(lists.links);
const START = tokensOf(lists.slots.start.join(""));
/** "Sam's rate" reads as "Sam her rate", and "£60/session" as "£60 per session". */
const SPELT_OUT = new Map(Object.entries({ "'s": "her", "/": "per", ",": ":" }));
/** How many tokens are read on each side of an amount. */
const REACH = 24;

/** Pay has an owner: a figure is the business's unless the words around it make it a person's. */
function isPay({ value, currency }: Figure, written: string, before: Token[], after: Token[]): boolean {
  const linksFrom = before.findLastIndex(({ key, kind }) => kind !== "mark" && !LINKS.has(key)) + 1;
  const lead = new Set(BEFORE.all(before).flatMap(({ label, to }) => (to >= linksFrom ? label : [])));
  const tail = new Set(AFTER.at(after, 0).map(({ label }) => label));
  const around = new Set(ANYWHERE.all([...before, ...after.slice(0, REACH / 2)]).map(({ label }) => label));
  const said = before.map(({ key }) => key).join(" ");

  const isThousands = value >= 10_000 || /\dk|thousand|grand|figures/i.test(written);
  const isMoney = currency !== undefined || /\d[kpc]\b|thousand|grand|lakh|figures|lpa|cent|pence/i.test(written);
  const isForWork = tail.has("byTime") || (isMoney && tail.has("byJob"));
  const isRate = isForWork || (isMoney && tail.has("byAnything") && !tail.has("byPeriod"));
  const isWhole = isRate || tail.has("byPeriod") || tail.has("closes") || after[0]?.kind !== "word";
  const isReported =
    /\b(?:was|were)\b/.test(said) ||
    before.slice(-2).some(({ key }) => isPast(key) && !/^(?:priced|worked|got|cost)$/.test(key));
  const hasOtherPayer = isReported || ANYWHERE.foundIn(before, "otherPayer");

  if (value >= 1e6 && !/salary|comp|ctc/.test(said)) return false;
  if (lead.has("own"))
    return isMoney || isRate || (isWhole && /salary|comp|pay|ote|ctc|(?:day|daily|hourly) rate/.test(said));
  if (isMoney && lead.has("charges")) return isWhole && !/^‹ we /.test(said);
  if (isMoney && isRate && lead.has("paid")) return true;
  // A price list names no owner, but on someone's own site "Home visits are £280 a visit" is their rate.
  const isPrice = isMoney && isRate && !isThousands && !hasOtherPayer && lead.has("priced");
  if (isPrice && around.has("offers") && !around.has("business")) return true;
  if (around.has("business") || around.has("clientele")) return false;
  if (isPrice && tail.has("byJob")) return true;
  if (isWhole && lead.has("some")) return true;
  if (!isMoney) return false;
  if (
    tail.has("namesPay") ||
    (!isThousands && !hasOtherPayer && (isForWork ? lead.has("gets") : isWhole && lead.has("oneJob")))
  )
    return true;
  if (isWhole && lead.has("earns")) return isRate || after[0]?.key !== "for";
  if (isWhole && lead.has("seeks")) return isRate || isThousands;
  if (isRate && around.has("forHire")) return !isThousands;
  return isForWork && !isThousands && !hasOtherPayer && /^‹(?: [^:]*:)?(?: from| about| around)?$/.test(said);
}

function payIn(sentence: string): string | undefined {
  const tokens = tokensOf(sentence).map((token) => {
    const key = SPELT_OUT.get(token.key);
    return key ? { ...token, key, stem: key } : token;
  });
  const figures = figuresIn(tokens);
  for (const [at, first] of figures.entries()) {
    const next = figures[at + 1];
    const last = next?.from === first.to + 1 && /^(?:-|to|and)$/.test(tokens[first.to]?.key ?? "") ? next : first;
    const to = /^(?:lpa|cents?|pence|figures)$/.test(tokens[last.to]?.key ?? "") ? last.to + 1 : last.to;
    const written = sentence.slice(tokens[first.from]?.start, tokens[to - 1]?.end);
    const [before, after] = [
      [...START, ...tokens.slice(Math.max(0, first.from - REACH), first.from)],
      tokens.slice(to, to + REACH),
    ];
    const isOther =
      last.unit === "%" ||
      /^401k$/i.test(written) ||
      (isYear(written) && after[0]?.key !== "per") ||
      /^(?:\d|[a-z]+)$/i.test(written);
    if (!isOther && isPay({ ...last, currency: first.currency ?? last.currency }, written, before, after))
      return written;
  }
  return undefined;
}

/** The first amount that is someone's own pay, rate or salary expectation. Business figures are not. */
export const findPay = (text: string): string | undefined =>
  text.split("\n").flatMap(splitSentences).map(payIn).find(Boolean);
