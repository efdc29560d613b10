import { compilePatterns, wordsIn } from "./patterns.ts";
import table from "./topics.json";

interface Traits {
  /** The notes file in which the answer usually is. */
  readonly file?: string;
  /** Whether any passage of that file is an answer. */
  readonly byFile?: boolean;
  /** Whether the profile's opening passage is the likeliest answer. */
  readonly opening?: boolean;
  /** Whether that passage is an answer whatever it says. */
  readonly byOpening?: boolean;
  /** Whether all the ways to ask it are one question, and so one gap. */
  readonly single?: boolean;
  /** Whether it asks about something else: the result of, the reason for, the length of. */
  readonly follows?: boolean;
}

type PatternName = "asks" | "mentions" | "heading" | "says" | "hints";

/**
 * Something that recruiters ask in any trade. `asks` matches ways to ask it, and `mentions` words that suggest it but
 * must still be found themselves, such as "PhD". A passage answers it when its heading matches `heading` or its text
 * matches `says`, and comes near when its text matches `hints`.
 */
export interface Topic extends Traits, Readonly<Record<PatternName, RegExp>> {
  readonly name: string;
}

const SOURCES: Record<string, Traits & Partial<Record<PatternName, string[]>>> = table;

export const TOPICS: readonly Topic[] = Object.entries(SOURCES).map(([name, source]) => ({
  ...source,
  name,
  asks: compilePatterns(source.asks, "dg"),
  mentions: compilePatterns(source.mentions),
  heading: compilePatterns(source.heading),
  says: compilePatterns(source.says, "g"),
  hints: compilePatterns(source.hints, "g"),
}));

export const topicWords = (): string[] =>
  wordsIn(Object.values(SOURCES).flatMap(({ asks = [], mentions = [] }) => [...asks, ...mentions]));
