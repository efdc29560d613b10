import { findPay } from "../contact/index.ts";
import { type ScreenContext, screenMessage } from "../screen/index.ts";
import { firstName } from "../site/owner.ts";
import { splitSentences } from "../text/index.ts";
import { type Posting, PRIORITIES } from "../turn/index.ts";
import { isAboutOwner, isAside } from "./asides.ts";
import { type Line, readLines } from "./lines.ts";
import { echoable } from "./markup.ts";
import { type Part, readParts } from "./parts.ts";
import { findRequirements, wants } from "./requirements.ts";
import { demands, has, isField, knownHeading, namesSkill, opensWith, opensWithDuty } from "./wording.ts";

/** About twice what a long posting has. */
export const MAX_REQUIREMENTS: number = 60;
/** No single sign of a posting is enough. */
const SIGNS_NEEDED = 3;
const LONGEST_ROLE = 80;
/** Most messages are a short question or a few words, and are spared the reading. */
const CHAT = /^(?:[\p{L}\p{N} ,'’&/+#-]{0,120}\?|[\p{L}\p{N}'’,]{1,20}(?: [\p{L}\p{N}'’,]{1,20}){0,3}[.!]?)$/u;
const HIRED_ROLE =
  /\b(?:hiring|recruiting(?: for)?|seeking|looking for) an? (?:experienced )?(.{3,60}?)(?= (?:to|for|who|with|in|at|on)\b|[.,:;!]|$)/;

/** Tells a job description from a long or many-part question. */
function isPosting(lines: readonly Line[], parts: readonly Part[], asked: readonly string[]): boolean {
  const some = (test: (text: string) => unknown): number => Number(lines.some(({ text }) => test(text)));
  const known = parts.filter((part) => wants(part) && knownHeading(part.heading)).length;
  if (known > 0 && asked.length > 2) return true;
  const signs =
    parts.filter(({ section }) => section).length +
    known +
    some((text) => isField(text) || findPay(text)) +
    2 * some((text) => has("introduces", text)) +
    some((text) => has("hiring", text)) +
    some((text) => /\bmust[- ]have/i.test(text)) +
    some((text) => has("boilerplate", text));
  // A lone requirement may be a remark, so the rest of the message has to show that it is a posting.
  if (asked.length === 1) return signs >= SIGNS_NEEDED;
  const namesSkills = asked.some((text) => namesSkill(text) || /\b(?:years|yrs|experience|skills)\b/i.test(text));
  const isRequest = some((text) => splitSentences(text).some((sentence) => opensWith("request", sentence)));
  if (signs === 0 && (!namesSkills || isRequest)) return false;
  const worded = asked.filter((text) => demands(text) || opensWithDuty(text)).length;
  return signs + Math.max(worded, Number(asked.length > 2 || lines.some(({ mark }) => mark))) >= SIGNS_NEEDED;
}

/** The job's title: a field, or else a first line that is nothing else, or else what somebody "is hiring". */
function roleOf(lines: readonly Line[], asked: readonly string[], context: ScreenContext): string {
  const texts = lines.map(({ text }) => text);
  const captured = (pattern: RegExp): string[] => texts.flatMap((text) => pattern.exec(text)?.[1] ?? []);
  const [first = ""] = texts.filter((text) => !opensWith("remark", text) && !has("introduces", text));
  const isTitle = !/[.!?:]$|: /.test(first) && !knownHeading(first) && !asked.includes(first) && !has("hiring", first);
  const fields = captured(/^(?:(?:job )?title|role|position) ?: (.+)/i);
  const roles = [...fields, isTitle ? first : "", ...captured(HIRED_ROLE)];
  const titles = roles.map((role) => echoable(role.split(" | ")[0] ?? ""));
  return titles.find((role) => role && role.length <= LONGEST_ROLE && !isAside(role, context)) ?? "";
}

/** What a pasted job description asks for, must-haves first, or undefined for any other message. */
export function readPosting(message: string, context: ScreenContext): (Posting & { alsoAsked: string }) | undefined {
  if (CHAT.test(message)) return undefined;
  const lines = readLines(message);
  const parts = readParts(lines);
  const found = findRequirements(parts, context);
  const seen = new Set<string>();
  const asked = found.filter(({ text }) => !seen.has(text.toLowerCase()) && seen.add(text.toLowerCase()));
  const texts = asked.map(({ text }) => text);
  const questions = lines.flatMap(({ text }) => splitSentences(text)).filter((text) => /\?$/.test(text));
  // The comparison itself answers a question about fit, and a posting puts questions to its reader, too.
  const others = questions.filter((text) => !has("fit", text) && !/\b(?:you|we)\b/i.test(text) && !knownHeading(text));
  if (others.length >= asked.length || !isPosting(lines, parts, texts)) return undefined;
  const first = ` ${firstName(context.owner)}`;
  const alsoAsked = questions
    .filter((text) => isAboutOwner(text, context) || text.includes(first) || /\bthe(?:y|ir)\b/.test(text))
    .filter((text) => !knownHeading(text) && (!has("fit", text) || screenMessage(text, context).boundary))
    .join(" ");
  const requirements = PRIORITIES.flatMap((each) => asked.filter(({ priority }) => priority === each));
  const { length: unread } = requirements.splice(MAX_REQUIREMENTS);
  return { role: roleOf(lines, texts, context), requirements, unread, alsoAsked };
}
