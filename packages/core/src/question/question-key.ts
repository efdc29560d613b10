import type { Ask } from "./read-question.ts";
import type { Term } from "./terms.ts";
import { lookUp } from "./thesaurus.ts";

/** Grammar that changes what is asked. */
const TELLING = /\b(?:who|where|not|never|without|before|after|(?<=(?:she|you) )like)\b/g;
/** "From Java to Go" is not "from Go to Java". */
const ORDERED = /\b(?:from .* to|than|over|before|after)\b/;

const usualName = (key: string): string => lookUp(key)?.same[0] ?? key.replace(/^=/, "");

function termKey({ key, topic, parts }: Term): string {
  if (!topic) return usualName(key);
  return topic.single ? key : [key, ...parts.map(usualName).sort()].join(" ");
}

function askKey({ line, terms }: Ask): string {
  const own = terms.filter(({ text }) => text !== "");
  if (own.length === 0) return line;
  const keys = own.map(termKey);
  const unread = own.reduce((rest, { topic }) => (topic?.single ? rest.replace(topic.asks, "") : rest), line);
  return [...new Set([...(unread.match(TELLING) ?? []), ...(ORDERED.test(line) ? keys : keys.sort())])].join(" ");
}

/** The same for rewordings of a question. In doubt it differs, because a merged gap hides a question from the owner. */
export const questionKey = (asks: readonly Ask[]): string => asks.map(askKey).join("; ");
