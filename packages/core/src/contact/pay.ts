import {
  type Figure,
  figuresIn,
  isPast,
  isYear,
  keysOf,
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
/** The mark ‹, which stands for the start of a sentence. */
const START = tokensOf(lists.slots.start.join(""));
/** "Sam's rate" reads as "Sam her rate", and "£60/session" as "£60 per session". */
const SPELT_OUT = new Map(Object.entries({ "'s": "her", "/": "per", ",": ":" }));
/** How many tokens are read on each side of an amount. */
const REACH = 24;
const PAY_WORD = /salary|comp|pay|ote|ctc|(?:day|daily|hourly) rate/;
const OPENS_LINE = /^‹(?: [^:]*:)?(?: from| about| around)?$/;

const isPastDeed = (key: string): boolean => isPast(key) && !/^(?:priced|worked|got|cost)$/.test(key);

/**
 * Whether an amount is a person's pay and not a business's figure. The labels are those of pay.json: `lead` has those
 * of the phrases that lead up to the amount, `tail` of those just after it, and `around` of those anywhere near.
 */
function isPay({ value, currency }: Figure, written: string, before: Token[], after: Token[]): boolean {
  const linksFrom = before.findLastIndex(({ key, kind }) => kind !== "mark" && !LINKS.has(key)) + 1;
  const lead = new Set(BEFORE.all(before).flatMap(({ label, to }) => (to >= linksFrom ? label : [])));
  const tail = new Set(AFTER.at(after, 0).map(({ label }) => label));
  const around = new Set(ANYWHERE.all([...before, ...after.slice(0, REACH / 2)]).map(({ label }) => label));
  const said = keysOf(before).join(" ");

  const isThousands = value >= 10_000 || /\dk|thousand|grand|figures/i.test(written);
  const isMoney = currency !== undefined || /\d[kpc]\b|thousand|grand|lakh|figures|lpa|cent|pence/i.test(written);
  const isForWork = tail.has("byTime") || (isMoney && tail.has("byJob"));
  const isRate = isForWork || (isMoney && tail.has("byAnything") && !tail.has("byPeriod"));
  // In "made £2m of savings" the amount is only part of a longer phrase.
  const isWhole = isRate || tail.has("byPeriod") || tail.has("closes") || after[0]?.kind !== "word";
  const isReported = /\b(?:was|were)\b/.test(said) || before.slice(-2).some(({ key }) => isPastDeed(key));
  const couldBeFee = !isThousands && !isReported && !ANYWHERE.foundIn(before, "otherPayer");
  const isPrice = isMoney && isRate && couldBeFee && lead.has("priced");

  if (value >= 1e6 && !/salary|comp|ctc/.test(said)) return false;
  if (lead.has("own")) return isMoney || isRate || (isWhole && PAY_WORD.test(said)); // "My rate is 400 a day"
  if (isMoney && lead.has("charges")) return isWhole && !/^‹ we /.test(said); // "I charge £60"
  if (isMoney && isRate && lead.has("paid")) return true; // "They pay me £30 an hour"
  if (around.has("business")) return false; // "It saved £30 an hour"
  if (isPrice && around.has("offers")) return true; // "Home visits are £280 a visit", on someone's own site
  if (around.has("clientele")) return false; // "It costs patients £30 a visit"
  if (isPrice && tail.has("byJob")) return true; // "Rewrites are £90 a page"
  if (isWhole && lead.has("some")) return true; // "On a salary of 45,000"
  if (!isMoney) return false;
  if (tail.has("namesPay")) return true; // "£80k plus bonus"
  if (couldBeFee && (isForWork ? lead.has("gets") : isWhole && lead.has("oneJob"))) return true; // "I get £20 an hour"
  if (isWhole && lead.has("earns")) return isRate || after[0]?.key !== "for"; // "I make £50k"
  if (isWhole && lead.has("seeks")) return isRate || isThousands; // "I am looking for £70k"
  if (isRate && around.has("forHire")) return !isThousands; // "Freelance at £400 a day"
  return isForWork && couldBeFee && OPENS_LINE.test(said); // "From £45 an hour"
}

function payIn(sentence: string): string | undefined {
  const tokens = tokensOf(sentence).map((token) => {
    const key = SPELT_OUT.get(token.key);
    return key ? { ...token, key, stem: key } : token;
  });
  const figures = figuresIn(tokens);
  for (const [at, first] of figures.entries()) {
    const next = figures[at + 1];
    // A range, such as "£60–70k", is read as one amount.
    const last = next?.from === first.to + 1 && /^(?:-|to|and)$/.test(tokens[first.to]?.key ?? "") ? next : first;
    const to = /^(?:lpa|cents?|pence|figures)$/.test(tokens[last.to]?.key ?? "") ? last.to + 1 : last.to;
    const written = sentence.slice(tokens[first.from]?.start, tokens[to - 1]?.end);
    const before = [...START, ...tokens.slice(Math.max(0, first.from - REACH), first.from)];
    const after = tokens.slice(to, to + REACH);
    const isDate = isYear(written) && after[0]?.key !== "per";
    if (isDate || last.unit === "%" || /^(?:\d|[a-z]+|401k)$/i.test(written)) continue;
    if (isPay({ ...last, currency: first.currency ?? last.currency }, written, before, after)) return written;
  }
  return undefined;
}

/** The first amount that is someone's own pay, rate or salary expectation. Business figures are not. */
export const findPay = (text: string): string | undefined =>
  text.split("\n").flatMap(splitSentences).map(payIn).find(Boolean);
