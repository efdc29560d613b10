import { compilePatterns } from "../question/index.ts";
import { isMatch } from "../text/index.ts";
import table from "./cues.json";

/** A word that gives away a topic, in a clause that is about nothing else. */
export interface Cue {
  readonly topic: string;
  readonly word: string;
}

const setOf = (...lists: readonly string[][]): ReadonlySet<string> => new Set(lists.flat().join(" ").split(" "));

const PERSONAL = compilePatterns(table.personal);
/** Neutral words that still make the topic a line of work: "Does she do mortgages?". */
const TRADE = compilePatterns(table.trade);
const NEUTRAL = setOf(table.neutral);
/** A word under `alone` is a cue by itself. One under `paired` needs a second word of its topic, as from `beside`. */
const TOPICS = Object.entries(table.topics).map(([topic, { alone, paired, beside }]) => ({
  topic,
  alone: setOf(alone),
  paired: setOf(paired),
  all: setOf(alone, paired, beside),
}));

const isIn = (list: ReadonlySet<string>, word: string): boolean =>
  list.has(word) || (/[sd]$/.test(word) && (list.has(word.slice(0, -1)) || list.has(word.replace(/ed$/, ""))));

/**
 * The cues of a line whose every telling word belongs to one topic, in whatever order: "Has she ever defaulted on a
 * loan?". One word from outside the topic, as in "Has she underwritten a loan?", and there are none.
 */
export function findCues(line: string): Cue[] {
  const telling = [...new Set(line.split(" "))].filter((word) => !isIn(NEUTRAL, word));
  const cues = TOPICS.filter(({ all }) => telling.every((word) => isIn(all, word))).flatMap(
    ({ topic, alone, paired }) =>
      telling
        .filter((word) => isIn(alone, word) || (telling.length > 1 && isIn(paired, word)))
        .map((word) => ({ topic, word })),
  );
  return cues.length > 0 && isMatch(PERSONAL, line) && !isMatch(TRADE, line) ? cues : [];
}
