import { findPay } from "../contact/index.ts";
import { isMarked, type ScreenContext, screenMessage } from "../screen/index.ts";
import { isMatch } from "../text/index.ts";
import { isField } from "./headings.ts";
import * as wording from "./wording.ts";

const DESCRIBES_EMPLOYER =
  /^(?:[A-Z&][\w&.'-]*,? ){1,4}(?:is (?:an?|the|one of) (?!plus|must|bonus|advantage|asset|big|huge|strong|require)|has (?:been|over|more|\w+ed)\b)/;
const EMPLOYER_WANTS = /\b(?:looking for|seeking|hiring|need|require|want|expect|prefer|value|like|love)s?\b/i;
/** "He/she will" and "his or her" are a posting's own wording. */
const ABOUT_OWNER = /(?<!\/| or )\b(?:[Ss]he|[Hh](?:e|er|is|im))\b(?!\/| or | will)/;

export const isAboutOwner = (text: string, { owner }: ScreenContext): boolean =>
  ABOUT_OWNER.test(text) || text.includes(owner.name);

/** Whether text names work or a skill. "Run the payroll" and "knowledge of pensions" are neither pay nor a perk. */
export const namesWork = (text: string): boolean =>
  isMatch(wording.OPENS_WITH_DUTY, text) || isMatch(wording.SKILL, text);

/** Whether text asks for something in so many words, as it must where no heading does it. */
export const demands = (text: string): boolean =>
  [wording.DEMAND, wording.SKILL, wording.OPENS_WITH_QUALITY, wording.ASSIGNS_DUTY, wording.STATES_DUTY].some((cue) =>
    isMatch(cue, text),
  );

export const isPerk = (text: string): boolean => isMatch(wording.PERK, text) && !namesWork(text);

/** Whether text is about anything but the person wanted: the employer, the terms, or the visitor's own remarks. */
export function isAside(text: string, context: ScreenContext): boolean {
  if (isMatch(wording.BOILERPLATE, text) || isMatch(wording.TERMS, text) || isField(text) || isPerk(text)) return true;
  if (isMatch(wording.REMARK, text) || isAboutOwner(text, context) || /^#\w/.test(text)) return true;
  if (!isMatch(wording.EMPLOYER_SPEAKS, text) && !DESCRIBES_EMPLOYER.test(text)) return false;
  return !isMatch(wording.ADDRESSES_APPLICANT, text) && !(EMPLOYER_WANTS.test(text) && demands(text));
}

/** The text, or when it touches pay, right to work or another boundary, its clauses that ask for something else. */
export function withoutBoundaries(text: string, context: ScreenContext): string[] {
  if (isMarked(text, context)) return [];
  const isWork = (part: string): boolean =>
    namesWork(part) || (isMatch(wording.TRADE, part) && !/\b(?:must|right to|sponsor\w*|only)\b/i.test(part));
  const isBoundary = (part: string): boolean =>
    (findPay(part) !== undefined && !isMatch(wording.OPENS_WITH_DUTY, part)) ||
    (!isWork(part) && screenMessage(part, context).boundary);
  const [head = "", ...tails] = text.split(wording.BEFORE_STATUS);
  if (tails.some(isBoundary) && !isBoundary(head))
    return [[head, ...tails.filter((tail) => !isBoundary(tail))].join(", ")];
  if (!isBoundary(text)) return [text];
  // What is left of a boundary line counts only if it asks for a figure or a name.
  return text
    .split(/[,;] (?:and )?| and /)
    .filter((clause) => demands(clause) && /\d|[a-z] [A-Z]/.test(clause) && !isBoundary(clause));
}
