import type { Manifest } from "../notes/index.ts";
import type { BoundaryTopic } from "../policy/index.ts";
import { isOrdinary } from "../question/index.ts";
import {
  entriesOf,
  FUNCTION_WORDS,
  isAdverb,
  isParticiple,
  memoize,
  type PhraseLists,
  type PhraseMatch,
  phraseList,
  substanceOf,
  type Token,
  wordList,
} from "../text/index.ts";
import { asOwner, type Clause, clauseMatcher, formOf, markOf } from "./clause.ts";
import lists from "./frames.json";
import topics from "./topics.json";

/**
 * A topic's lists. `asks` are ways to ask about it. `has`, `is`, `does` and `views` are terms that count only when
 * said of the owner: "Does she have a mortgage?", but not "Has she sold mortgages?". `words` count unless the clause
 * is about work.
 */
const KINDS = ["asks", "has", "is", "does", "views", "words"] as const;
type Kind = (typeof KINDS)[number];
const TOPICS: Record<BoundaryTopic, Partial<PhraseLists<Kind>>> = topics;

const byTopic = (kind: Kind): PhraseLists<BoundaryTopic> =>
  Object.fromEntries(
    Object.entries(TOPICS).map(([topic, of]) => [topic, of[kind] ?? []]),
  ) as PhraseLists<BoundaryTopic>;
const TERMS = KINDS.map((kind) => ({ kind, matcher: clauseMatcher(byTopic(kind)) }));
const SURE = clauseMatcher(lists.frames);
/** Frames that would also suit a trade that deals in the thing: "Any mortgages?". */
const LIKELY = clauseMatcher(lists.likely);
const { ordinary, trade, offering, business } = lists;
const CUES = clauseMatcher({ ordinary, trade, offering, business });
const WORK = phraseList(lists.work, { by: "stem", slots: lists.slots });
const PERSONAL_VERBS = wordList(lists.personalVerbs);
/** How many words a frame sees on each side of its term. */
const BEFORE = 12;
const AFTER = 6;

/** The commonest slip in typing a topic's word, a dropped letter, mapped to the word. */
const MISTYPED = new Map(
  entriesOf(Object.values(byTopic("words")).flat())
    .filter((word) => /^[a-z]{6,}$/.test(word))
    .flatMap((word) => [...word.slice(2)].map((_, at) => [word.slice(0, at + 1) + word.slice(at + 2), word])),
);

const cuesAt = (words: readonly Token[], from: number, cue: string): PhraseMatch[] =>
  CUES.at(words, from).filter(({ label }) => label === cue);
const hasCue = (words: readonly Token[], cue: string): boolean =>
  words.some((_, at) => cuesAt(words, at, cue).length > 0);

/** The clause with "you" as the owner, slips mended, and "work" for phrases that only look private: "health and safety". */
function plainWords({ words }: Clause): Token[] {
  let ordinaryUntil = 0;
  return words.map((word, at) => {
    ordinaryUntil = Math.max(ordinaryUntil, cuesAt(words, at, "ordinary")[0]?.to ?? 0);
    if (at < ordinaryUntil) return { ...word, key: "project", stem: "project" };
    if (/^your?$/.test(formOf(word))) return asOwner(word, words[at - 1], formOf(word) === "your");
    const meant = MISTYPED.get(word.key);
    return meant && !isOrdinary(word.key) ? { ...word, key: meant } : word;
  });
}

/** Whether it asks what the owner has done to something: "Has she audited…?". "Has she suffered…?" does not. */
function tellsOfDeed(words: readonly Token[]): boolean {
  const owner = words.findIndex((word, at) => formOf(word) === "she" && formOf(words[at - 1] ?? word) === "have");
  const verb = words.slice(owner + 1).find(({ key }) => !isAdverb(key))?.key ?? "";
  return owner > 0 && isParticiple(verb) && !PERSONAL_VERBS.has(verb);
}

const substancesOf = memoize(({ passages }: Manifest) =>
  passages.map(({ heading, text }) => substanceOf(`${heading} ${text}`)),
);

/** How many passages have every telling word of a phrase. */
export function countMentions(manifest: Manifest | undefined, phrase: string): number {
  const stems = [...substanceOf(phrase)];
  return manifest && stems.length > 0
    ? substancesOf(manifest).filter((all) => stems.every((stem) => all.has(stem))).length
    : 0;
}

function isPrivate(kind: Kind, { from, to }: PhraseMatch, words: readonly Token[], manifest?: Manifest): boolean {
  const [term, after] = [words.slice(from, to), words.slice(to, to + AFTER)];
  const isAboutWork = (): boolean => tellsOfDeed(words) || WORK.foundIn(words);
  // "Kids" is a private matter on an accountant's site, and the day's work on a teacher's.
  const isOffTrade = (): boolean => countMentions(manifest, term.map(({ key }) => key).join(" ")) < 2;
  if (kind === "words") return !isAboutWork() && isOffTrade();
  if (kind === "asks") {
    const namesOwner = term.some((word) => /^(?:she|her)$/.test(formOf(word)));
    const describesNoun =
      after[0]?.kind === "word" && ![after[0], term.at(-1)].some((word) => FUNCTION_WORDS.has(word?.key));
    if (describesNoun && (namesOwner ? hasCue(after.slice(0, 2), "trade") : WORK.foundIn(after.slice(0, 2))))
      return false;
    return namesOwner || !tellsOfDeed(words);
  }
  if (hasCue(after, "trade")) return false;
  const framed = [...words.slice(Math.max(0, from - BEFORE), from), markOf("term"), ...after];
  const fits = (frames: typeof SURE | typeof LIKELY): boolean =>
    framed.some((_, at) => frames.at(framed, at).some(({ label }) => label === kind));
  return fits(SURE) || (fits(LIKELY) && isOffTrade());
}

/** The first of the default topics, other than the open ones, that a clause asks about. */
export function findTopic(clause: Clause, open: readonly string[], manifest?: Manifest): BoundaryTopic | undefined {
  const words = plainWords(clause);
  for (const { kind, matcher } of TERMS) {
    const matches = words.flatMap((_, at) => matcher.at(words, at));
    const found = matches.find((match) => !open.includes(match.label) && isPrivate(kind, match, words, manifest));
    if (found) return found.label;
  }
  const namesSum = words.some(({ key }) => key === markOf("sum").key);
  const isOffer = namesSum && hasCue(words, "offering") && !hasCue(words, "business") && !tellsOfDeed(words);
  return isOffer && !open.includes("pay") ? "pay" : undefined;
}
