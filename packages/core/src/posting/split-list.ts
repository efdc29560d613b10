import { opensWith, spansOf } from "./wording.ts";

/** A word that waits for the rest of its phrase, as in "designing, building and running". */
const DANGLING =
  /(?:^| )(?:[a-z]+(?:ed|ly)|written|verbal|oral)$|(?:experience|^) ?(?:design|build|develop|plann|manag|lead|writ|creat)ing$/;

/** The items of "X, Y and Z". A choice, as in "X, Y or Z", stays whole, and so does anything in brackets. */
export function splitList(text: string): string[] {
  const parts = text.replace(/[.!]$/, "").split(/[,;] (?![^()]{0,200}\))/);
  const last = parts.pop() ?? "";
  if (/^or /.test(last) || (/^\S+ or /.test(last) && !/[,;] and /.test(text))) return [text];
  const [left = "", right, more] = last.split(/ (?:and|&|plus) (?![^()]{0,200}\))/);
  const isPair = right && !more && !/^and /.test(last) && !DANGLING.test(left) && !opensWith("afterthought", left);
  const splits = isPair && (parts.length > 0 || /^(?:[A-Z\d]|an? |the )/.test(right) || opensWith("quality", right));
  const items: string[] = [];
  for (const part of [...parts, ...(splits ? [left, right] : [last])]) {
    const joins = items.length > 0 && (opensWith("afterthought", part) || DANGLING.test(items.at(-1) ?? ""));
    items.push(joins ? `${items.pop()}, ${part}` : part.replace(/^(?:and|plus) /, ""));
  }
  return items.length > 1 ? items : [text];
}

/** The separate requirements of a sentence such as "It needs X, Y and Z", or else the sentence. */
export function splitDemands(sentence: string): string[] {
  const [opener] = spansOf("listOpener", sentence);
  const items = opener ? splitList(sentence.slice(opener.end).replace(/^:? /, "")) : [];
  return items.length > 1 ? items : [sentence];
}
