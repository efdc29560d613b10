import { isMatch } from "../text/index.ts";
import { AFTERTHOUGHT, OPENS_WITH_QUALITY } from "./wording.ts";

/** The words after which prose lists what it wants. */
const LEAD_IN =
  /\b(?:must[- ]haves?|(?:should|will|to) (?:have|bring)|you(?:'ll)? (?:have|bring)|must know|needs?|requires?|wants?|(?:requirements|skills) (?:are|include)|(?:looking for|seeking|hiring|needs?|wants?) (?:some(?:one|body)|an? [^,.:]{3,60}?) (?:with|who (?:has|knows))):? (?!to |an? [^,.:]{3,60}? (?:with|who) |some(?:one|body) )/i;
const OUTSIDE_BRACKETS = "(?![^()]{0,200}\\))";
const COMMA = new RegExp(`[,;] ${OUTSIDE_BRACKETS}`);
const AND = new RegExp(` (?:and|&|plus) ${OUTSIDE_BRACKETS}`);
/** A word that waits for the rest of its phrase, as in "designing, building and running". */
const DANGLING =
  /(?:^| )(?:[a-z]+(?:ed|ly)|written|verbal|oral)$|(?:experience|^) ?(?:design|build|develop|plann|manag|lead|writ|creat)ing$/;

const standsAlone = (text: string): boolean => /^(?:[A-Z\d]|an? |the )/.test(text) || isMatch(OPENS_WITH_QUALITY, text);

/** The items of "X, Y and Z". A choice, as in "X, Y or Z", stays whole. */
export function splitList(text: string): string[] {
  const parts = text.replace(/[.!]$/, "").split(COMMA);
  const last = parts.pop() ?? "";
  if (/^or /.test(last) || (/^\S+ or /.test(last) && !/[,;] and /.test(text))) return [text];
  const [left = "", right = "", ...more] = last.split(AND);
  const splits =
    !/^and /.test(last) && right !== "" && more.length === 0 && !DANGLING.test(left) && !AFTERTHOUGHT.test(left);
  parts.push(...(splits && (parts.length > 0 || standsAlone(right)) ? [left, right] : [last]));

  const items: string[] = [];
  for (const part of parts) {
    const above = items.at(-1);
    const joins = above !== undefined && (AFTERTHOUGHT.test(part) || DANGLING.test(above));
    items.push(joins ? `${items.pop()}, ${part}` : part.replace(/^(?:and|plus) /, ""));
  }
  return items.length > 1 ? items : [text];
}

/** The separate requirements of a sentence such as "It needs X, Y and Z", or else the sentence. */
export function splitDemands(sentence: string): string[] {
  const leadIn = LEAD_IN.exec(sentence);
  const items = leadIn ? splitList(sentence.slice(leadIn.index + leadIn[0].length)) : [];
  return items.length > 1 ? items : [sentence];
}
