import { isMatch } from "../text/index.ts";
import { type Amount, findAmounts } from "./amounts.ts";
import { anyOf } from "./patterns.ts";
import { unmask } from "./unmask.ts";
import words from "./words.json";

const pattern = (...choices: string[]): RegExp => new RegExp(choices.join("|"), "i");

const MAY_BE_PAY = pattern(
  String.raw`[$£€¥₹]|\d[kpc]\b`,
  String.raw`\b${anyOf(`${words.currencyCodes} ${words.currencyWords} ${words.payNouns} rs thousand figures`)}\b`,
);
const BUSINESS = pattern(String.raw`\b${anyOf(words.business)}\b`);

// What follows the amount.
const PER = String.raw`^ ?(?:(?:net|gross|\+ ?vat|plus vat) )?(?:/ ?|(?:per|an?|each) )`;
/** "A home visit", "per 1,000 words", "per half-day". */
const per = (units: string): string => String.raw`${PER}(?:[\w,]{1,12}[ -]){0,2}?${units}s?\b`;
const BY_TIME = pattern(
  String.raw`${PER}(?:(?:half|full|\d+)[ -])?${anyOf(words.timeUnits)}s?\b`,
  String.raw`^ ?(?:p/?[hd]|hourly|daily)\b`,
);
const BY_THE_JOB = pattern(per(anyOf(words.workUnits)));
/** Each trade has its own units, so any noun but a long period can be one. */
const BY_ANYTHING = pattern(
  String.raw`${PER}(?!(?:year|yr|annum|quarter|month|mo|week|wk)\b)\w`,
  String.raw`^ (?:each|apiece)\b`,
);
const CLOSES = pattern(
  String.raw`${PER}(?:year|yr|annum|month|mo|week|wk)\b|^ ?(?:pa\b|p\.a|annually|monthly)`,
  String.raw`^\+?(?:\s*$|[.,;:!?)]| \+| (?:plus|or|and|but|depending|at|for|with|now|base|range|to (?:move|leave))\b)`,
);
const NAMES_PAY = pattern(
  String.raw`^\+? ?(?:base|salary|ote|doe|ctc|pro rata|total comp\w*|(?:day|hourly) rate|(?:in|out)side ir35)\b(?! (?:budget|bill|cost|spend|cap|for the))`,
  String.raw`^ ?(?:\+|plus) ?(?:bonus|equity|benefits|super|commission|stock)`,
);

// What leads up to it. Each ends with the small words that may stand between, as in "is usually around".
const UP_TO = `(?:[ :=~(?-]{1,4}${anyOf(words.payLinks)}){0,6}[ :=~(?-]{0,4}$`;
const KINDS = `(?:${anyOf(words.payKinds)} ){0,3}`;
const WHERE = String.raw`(?: (?:at|for|as|in) [\w' -]{1,30}?(?= (?:is|was|are|starts)\b|:))?`;
const OWNER = String.raw`(?:\b(?:my|her|his) |^(?!it|that|there)\w+'s |(?:^|[:;(?] ?)(?:what(?:'s| is| are) your )?)`;
const SUBJECT = String.raw`(?:^|\b(?:i|she|he|they)(?:'m|'d|'s|'re| am| is| are| was| were| would| will)? )(?:(?:currently|now|usually|typically|normally|generally|only) )?`;
/** "My day rate is", "Salary expectations:", "Sam's base at the bank was". */
const OWN_PAY = pattern(
  `${OWNER}${KINDS}${anyOf(words.payNouns)}${WHERE}${UP_TO}`,
  String.raw`\btheir ${KINDS}(?:salary|rate)${UP_TO}`,
);
/** "on a salary of". */
const SOME_PAY = pattern(
  String.raw`(?:\b(?:an?|on|the)|'s) ${KINDS}(?:salary|(?:day|hourly) rate|base pay|total comp\w*)${UP_TO}`,
);
const CHARGES = pattern(
  String.raw`(?:${SUBJECT}(?:charg(?:e|es|ed|ing))|\b(?:i|she|he) costs?|^\w+ charges(?! of)|\b(?:charged|billed) at|how much do you (?:charge|cost|earn):)${UP_TO}`,
);
const EARNS = pattern(
  String.raw`${SUBJECT}(?:earn(?:ed|ing)?|mak(?:e|es|ing)|made|(?<=\w )on|(?:gets?|got) paid|takes? home)${UP_TO}`,
  String.raw`(?:^\w+ earns|\b(?:she|he) earns|(?:\bis|\bwas|\bam|'m) paid|\b(?:my|her|his|their) (?:\w+ )?(?:job|role) pa(?:id|ys))${UP_TO}`,
);
const SEEKS = pattern(
  String.raw`(?:${SUBJECT}|^\w+ is )(?:looking for|seeking|hoping for|asking(?: for)?|targeting|expect(?:s|ing)?|wants?|needs?|accept|consider|move for|open to|(?:won't|will not|wouldn't) (?:go|take|accept))` +
    String.raw`(?:(?: [\w-]{1,15}){0,3}? (?:roles?|jobs?|offers?|positions?|contracts?|work|salary))?(?: (?:paying|that pays?))?${UP_TO}`,
);
const FOR_HIRE =
  /\b(?:freelanc\w+|contract(?:s|ing)? (?:work|at|from|is)|available|consult(?:ing|ancy)? (?:is|at|from)|advisory|vat|ir35|bills?|hire me|book me|my time|do it for|work for)\b/i;
const ONLY_A_LABEL = /^(?:[\w ?]{0,40}: ?)?(?:from |about |around )?$/i;

/** Whoever else the sentence names, these make a rate the owner's: "Patients pay me", "I quote". */
const IS_PAID = pattern(
  String.raw`\b(?:pa(?:y|ys|id|ying)|hire|book|engage) (?:me|her|him)(?: for)?${UP_TO}`,
  String.raw`(?:${SUBJECT}(?:bill|invoice|quote|ask)s?|\b(?:i|she|he) (?:charg|bill|invoic|quot)\w+(?: [\w-]{1,15}){1,4}?)(?: for)?${UP_TO}`,
);
/** These say so only of a unit of work: "I get £90 a shift", but not "£90 a donation". */
const GETS = pattern(
  String.raw`(?:${SUBJECT}(?:get|got|receive)s?|^\w+ gets|\b(?:i'm|i am|it's)|\bexpect to pay)${UP_TO}`,
);
const SERVICE = anyOf(`${words.workUnits} ${words.services}`);
const PRICE_VERB = "(?: (?:is|are|costs?|starts?|runs?|go(?:es)? for|priced|at|from|for)| ?[:,(-])";
const PRICED = pattern(`${PRICE_VERB}${UP_TO}`);
const OFFERS = pattern(
  String.raw`^(?:[\w'-]{1,15} ){0,3}${SERVICE}(?:e?s)?${PRICE_VERB}`,
  String.raw`(?:^|\b(?:i|she|he) )(?:also )?(?:do|does|did|worked|taught|(?:offer|teach|tutor|coach|edit|translate|write|shoot|see|work|take)(?:e?s)?) `,
);
/** "A headshot session is". */
const ONE_JOB_IS = pattern(
  String.raw`^(?:an?|each) (?:[\w-]{1,15} ){0,2}${anyOf(words.workUnits)} (?:is|starts)${UP_TO}`,
);
const OTHER_PAYER = pattern(
  String.raw`\b${anyOf(words.otherPayers)}\b`,
  String.raw`\b(?:was|were|[a-z]{3,}(?<!pric|work)ed) (?:at |for )?(?:about )?$`,
);

/** A price list names no owner, but on someone's own site "Home visits are £280 a visit" is their rate. */
function isPriceOfWork({ before, after, isThousands }: Amount): boolean {
  if (isThousands || !isMatch(PRICED, before) || isMatch(OTHER_PAYER, before)) return false;
  const offers = isMatch(OFFERS, before);
  // "Lessons cost" states a price, and "I see patients" says for whom.
  const rest = offers ? before.replace(/\b(?:costs?(?= (?:from |about )?$)|patients|customers)/gi, "") : before;
  return (offers || isMatch(BY_THE_JOB, after)) && !isMatch(BUSINESS, `${rest} ${after}`);
}

/** Pay has an owner: a figure is the business's unless the words around it make it a person's. */
function isPay(amount: Amount): boolean {
  const { before, after, size, isMoney, isThousands } = amount;
  const isForWork = isMatch(BY_TIME, after) || (isMoney && isMatch(BY_THE_JOB, after));
  const isRate = isForWork || (isMoney && BY_ANYTHING.test(after));
  const isWhole = isRate || isMatch(CLOSES, after);
  if (size >= 1e6 && !/salary|comp/i.test(before)) return false;
  if (isMatch(OWN_PAY, before))
    return isMoney || isRate || (isWhole && /salary|comp|pay|ote|ctc|(?:day|daily|hourly) rate/i.test(before));
  if (isMoney && isMatch(CHARGES, before) && !/^we /i.test(before)) return isWhole;
  if (isMoney && isRate && (isMatch(IS_PAID, before) || isPriceOfWork(amount))) return true;
  if (isMatch(BUSINESS, `${before} ${after}`)) return false;
  if (isMoney && !isThousands && !isMatch(OTHER_PAYER, before)) {
    if (isForWork ? isMatch(GETS, before) : isWhole && isMatch(ONE_JOB_IS, before)) return true;
  }
  if (isWhole && isMatch(SOME_PAY, before)) return true;
  if (!isMoney) return false;
  if (isMatch(NAMES_PAY, after)) return true;
  if (isWhole && isMatch(EARNS, before)) return isRate || !/^ for\b/.test(after);
  if (isWhole && isMatch(SEEKS, before)) return isRate || isThousands;
  if (isRate && isMatch(FOR_HIRE, `${before} ${after}`)) return !isThousands;
  return isForWork && !isThousands && ONLY_A_LABEL.test(before) && !isMatch(OTHER_PAYER, before);
}

/** The first amount that is someone's own pay, rate or salary expectation. Business figures are not. */
export function findPay(source: string): string | undefined {
  const { text, original } = unmask(source);
  const amount = isMatch(MAY_BE_PAY, text) ? findAmounts(text).find(isPay) : undefined;
  if (!amount) return undefined;
  const { start, end } = original(amount);
  return source.slice(start, end);
}
