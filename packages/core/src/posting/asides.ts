import { findPay } from "../contact/index.ts";
import { isMarked, type ScreenContext, screenMessage } from "../screen/index.ts";
import { addressesApplicant, demands, has, isField, isPerk, namesWork, opensWith, opensWithDuty } from "./wording.ts";

const DESCRIBES_EMPLOYER =
  /^[^,]{3,60}, (?:we|our)\b|^(?:[A-Z&][\w&.'-]*,? ){1,4}(?:is (?:an?|the|one of) (?!plus|must|bonus|advantage|asset|big|huge|strong|require)|has (?:been|over|more|\w+ed)\b)/;
/** "He/she will" and "his or her" are a posting's own wording. */
const ABOUT_OWNER = /(?<!\/| or )\b(?:[Ss]he|[Hh](?:e|er|is|im))\b(?!\/| or | will)/;

export const isAboutOwner = (text: string, { owner }: ScreenContext): boolean =>
  ABOUT_OWNER.test(text) || text.includes(owner.name);

/** Whether text is about anything but the person wanted: the employer, the terms, or the visitor's own remarks. */
export function isAside(text: string, context: ScreenContext): boolean {
  if (has("boilerplate", text) || isField(text) || isPerk(text) || opensWith("remark", text)) return true;
  if (/^#\w/.test(text) || isAboutOwner(text, context)) return true;
  if (!opensWith("employer", text) && !DESCRIBES_EMPLOYER.test(text)) return false;
  return !addressesApplicant(text) && !(has("employerWants", text) && demands(text));
}

/** The text, or when it touches pay, right to work or another boundary, its clauses that ask for something else. */
export function withoutBoundaries(text: string, context: ScreenContext): string[] {
  if (isMarked(text, context)) return [];
  const isWork = (part: string): boolean =>
    namesWork(part) || (has("trade", part) && !/\b(?:must|right to|sponsor\w*|only)\b/i.test(part));
  const isBoundary = (part: string): boolean =>
    (findPay(part) !== undefined && !opensWithDuty(part)) || (!isWork(part) && screenMessage(part, context).boundary);
  const clauses = text.split(/[,;] (?:and )?| and /);
  const isStatus = (clause: string, at: number): boolean => at > 0 && opensWith("status", clause) && isBoundary(clause);
  const others = clauses.filter((clause, at) => !isStatus(clause, at)).join(", ");
  if (clauses.some(isStatus) && !isBoundary(others)) return [others];
  if (!isBoundary(text)) return [text];
  // What is left of a boundary line counts only if it asks for a figure or a name.
  return clauses.filter((clause) => demands(clause) && /\d|[a-z] [A-Z]/.test(clause) && !isBoundary(clause));
}
