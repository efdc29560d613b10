import { isMatch } from "../text/index.ts";
import headings from "./headings.json";
import { anyOf } from "./wording.ts";

/** What a part of a posting is about. `role` is its summary, and `other` is the company, benefits or how to apply. */
export type Section = "asks" | "duties" | "role" | "other";

const { phrases, keywords, fields } = headings;
const SECTIONS = ["asks", "duties", "role", "other"] as const;
const PHRASES = SECTIONS.map((section) => [section, new RegExp(`^(?:${phrases[section].join("|")})$`, "i")] as const);
const KEYWORDS = (["other", "asks", "duties"] as const).map((section) => [section, anyOf(keywords[section])] as const);
const FIELD = new RegExp(`^(?:${fields.join("|")}) ?:`, "i");
const NAMED_FOR_EMPLOYER = /^(?:About|ABOUT|Why|WHY|Life at|Working at)(?: [A-Z&][\w&.'-]*){1,4}$/;

const bare = (line: string): string => line.replace(/ ?\([^()]*\)/, "").replace(/^[^\p{L}]+|[^\p{L}\d]{1,6}$/gu, "");

/** The section that these exact words head, in any posting. */
export function knownHeading(line: string): Section | undefined {
  if (line.length > 80) return undefined;
  const words = bare(line);
  return (
    PHRASES.find(([, phrase]) => isMatch(phrase, words))?.[0] ?? (NAMED_FOR_EMPLOYER.test(words) ? "other" : undefined)
  );
}

/** The section that a line heads, going by its keywords, when its layout has shown it to be a heading. */
export function guessHeading(line: string): Section | undefined {
  return KEYWORDS.find(([, keyword]) => isMatch(keyword, line))?.[0];
}

/** Whether a line is one of a posting's particulars, such as "Location: Leeds". */
export const isField = (line: string): boolean => isMatch(FIELD, line);
