import { type ScreenContext, screenMessage } from "../screen/index.ts";
import { firstName } from "../site/owner.ts";
import { readBlocks } from "./blocks.ts";
import { ASKS_ABOUT_FIT, isPosting, questionsIn } from "./is-posting.ts";
import { type Line, readLines } from "./lines.ts";
import { echoable } from "./plain-text.ts";
import type { Posting } from "./posting.ts";
import { findRequirements } from "./requirements.ts";
import { isAboutOwner } from "./statements.ts";

/** About twice what a long posting has. */
export const MAX_REQUIREMENTS: number = 60;

/** A short question or a few words, such as a greeting. */
const CHAT = /^(?:[\p{L}\p{N} ,'’&/+#-]{0,120}\?|[\p{L}\p{N}'’,]{1,20}(?: [\p{L}\p{N}'’,]{1,20}){0,3}[.!]?)$/u;
const LONGEST_CHAT = 200;

/** Most messages are chat and nothing else, and are spared the reading. */
const isChat = (message: string): boolean =>
  message.length <= LONGEST_CHAT &&
  message.split(/(?<=[.?!]) /, 4).every((part, at) => at < 3 && CHAT.test(part) && (at === 0 || part.endsWith("?")));

function withoutRepeats(texts: readonly string[]): string[] {
  const seen = new Set<string>();
  return texts.filter((text) => !seen.has(text.toLowerCase()) && seen.add(text.toLowerCase()));
}

function alsoAsked(lines: readonly Line[], context: ScreenContext): string {
  const first = ` ${firstName(context.owner)}`;
  return questionsIn(lines)
    .filter((text) => isAboutOwner(text, context) || text.includes(first) || /\b(?:they|their)\b/.test(text))
    .filter((text) => !ASKS_ABOUT_FIT.test(text) || screenMessage(text, context).boundary)
    .join(" ");
}

/** The requirements of a pasted job description, or undefined for any other message. */
export function readPosting(message: string, context: ScreenContext): Posting | undefined {
  if (isChat(message)) return undefined;
  const lines = readLines(message);
  const blocks = readBlocks(lines);
  const found = findRequirements(blocks, context)
    .map(echoable)
    .filter((text) => /\p{L}/u.test(text));
  const requirements = withoutRepeats(found);
  if (!isPosting(lines, blocks, requirements)) return undefined;
  return {
    alsoAsked: alsoAsked(lines, context),
    requirements: requirements.slice(0, MAX_REQUIREMENTS),
    unread: Math.max(0, requirements.length - MAX_REQUIREMENTS),
  };
}
