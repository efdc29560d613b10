import { memoize, memoizeWords, phraseMatcher } from "../text/index.ts";
import table from "./topics.json";
import { asTokens, keyOfListed, type Word } from "./words.ts";

/**
 * A topic's lists of phrases. `asks` are ways to ask it, and `mentions` are words that suggest it but must still be
 * found themselves, such as "PhD". A passage answers it under a `heading`, or when it `says` one of those phrases.
 * In a phrase "she" is the owner, and ^ and $ are the start and the end.
 */
type Sign = "asks" | "mentions" | "heading" | "says";

/** Something that recruiters ask in any trade. */
export interface Topic extends Partial<Record<Sign, readonly string[]>> {
  readonly name: string;
  /** The notes file in which the answer usually is. */
  readonly file?: string;
  /** Whether any passage of that file is an answer. */
  readonly anywhere?: boolean;
  /** Whether the profile's opening passage is a likely answer. */
  readonly opening?: boolean;
  /** Whether its answer is a list, of which one passage would be too little. */
  readonly list?: boolean;
  /** Whether its answer holds for whatever else is asked with it: "Would she relocate to Leeds?". */
  readonly general?: boolean;
  /** Whether it is a detail of something else: the result of, the reason for, the length of. */
  readonly detail?: boolean;
  /** The field of words that goes with it, where that has another name. */
  readonly field?: string;
}

export interface TopicMatch {
  readonly topic: Topic;
  /** Its first word and the one after its last. */
  readonly from: number;
  readonly to: number;
}

const TOPICS: ReadonlyMap<string, Topic> = new Map(
  Object.entries(table.topics).map(([name, topic]) => [name, { name, ...topic }]),
);

const SPELT_OUT = /(?<![{a-z])[a-z]+/g;
const inKeys = (lines: readonly string[] = []): string[] => lines.map((line) => line.replace(SPELT_OUT, keyOfListed));

const matcherFor = memoizeWords((sign) =>
  phraseMatcher(Object.fromEntries([...TOPICS].map(([name, topic]) => [name, inKeys(topic[sign as Sign])])), {
    slots: Object.fromEntries(Object.entries(table.slots).map(([name, lines]) => [name, inKeys(lines)])),
  }),
);

/** Every place at which some words have a phrase of one kind. The places may overlap. */
export function findTopics(sign: Sign, words: readonly Word[]): TopicMatch[] {
  return matcherFor(sign)
    .all(asTokens(words))
    .map(({ label, from, to }) => ({
      topic: TOPICS.get(label) as Topic,
      from: Math.max(0, from - 1),
      to: Math.min(words.length, to - 1),
    }));
}

/** The keys of the words that belong to asking a topic. "Rust" in "years of Rust experience" is none of them. */
export const vocabularyOf: (topic: Topic) => ReadonlySet<string> = memoize(({ asks = [] }: Topic) => {
  const slots = Object.entries(table.slots).filter(
    ([name]) => name !== "language" && asks.join().includes(`{${name}}`),
  );
  return new Set([...asks, ...slots.flatMap(([, lines]) => lines)].join(" ").match(SPELT_OUT)?.map(keyOfListed));
});
