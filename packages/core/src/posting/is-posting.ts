import { findPay } from "../contact/index.ts";
import { isMatch, splitSentences } from "../text/index.ts";
import type { Block } from "./blocks.ts";
import { isField, knownHeading } from "./headings.ts";
import type { Line } from "./lines.ts";
import { demands } from "./statements.ts";
import { BOILERPLATE, HIRING, INTRODUCES_POSTING, OPENS_WITH_DUTY, REQUEST, SKILL } from "./wording.ts";

/** No single sign is enough. */
const SIGNS_NEEDED = 3;
/** A question that the comparison itself answers. */
export const ASKS_ABOUT_FIT: RegExp =
  /\b(?:fit|match|suit\w*|compare|stack up|measure up|qualif\w+|think|thoughts|interested|this|these|those|that|them)\b/i;

function headingWeight({ section, heading }: Block): number {
  return (
    Number(section !== undefined) +
    Number((section === "asks" || section === "duties") && knownHeading(heading) !== undefined)
  );
}

/** The signs of a job description other than its requirements. */
function countSigns(lines: readonly Line[], blocks: readonly Block[]): number {
  const has = (pattern: RegExp): number => Number(lines.some(({ text }) => isMatch(pattern, text)));
  const headings = blocks.reduce((sum, block) => sum + headingWeight(block), 0);
  const particulars = Number(lines.some(({ text }) => isField(text) || findPay(text) !== undefined));
  return headings + particulars + 2 * has(INTRODUCES_POSTING) + has(HIRING) + has(/\bmust[- ]have/i) + has(BOILERPLATE);
}

export function questionsIn(lines: readonly Line[]): string[] {
  return lines
    .flatMap(({ text }) => (text.includes("?") ? splitSentences(text) : []))
    .filter((text) => text.endsWith("?") && !knownHeading(text));
}

/** Tells a job description from a long or many-part question. */
export function isPosting(lines: readonly Line[], blocks: readonly Block[], requirements: readonly string[]): boolean {
  // A posting puts questions to its reader, too.
  const questions = questionsIn(lines).filter((text) => !ASKS_ABOUT_FIT.test(text) && !/\b(?:you|we)\b/i.test(text));
  if (questions.length >= requirements.length) return false;
  const signs = countSigns(lines, blocks);
  // A lone requirement may be a remark, so the rest of the message has to show that it is a posting.
  if (requirements.length === 1) return signs >= SIGNS_NEEDED;

  const namesSkills = requirements.some(
    (text) => isMatch(SKILL, text) || /\b(?:years|yrs|experience|skills)\b/i.test(text),
  );
  const isRequest = ({ text }: Line): boolean => splitSentences(text).some((sentence) => isMatch(REQUEST, sentence));
  if (signs === 0 && (!namesSkills || lines.some(isRequest))) return false;
  const worded = requirements.filter((text) => demands(text) || isMatch(OPENS_WITH_DUTY, text)).length;
  const isList = requirements.length > 2 || lines.some(({ mark }) => mark !== "");
  return signs + Math.max(worded, Number(isList)) >= SIGNS_NEEDED;
}
