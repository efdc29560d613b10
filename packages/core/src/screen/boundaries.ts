import type { Manifest } from "../notes/index.ts";
import type { BoundaryTopic } from "../policy/index.ts";
import {
  FUNCTION_WORDS,
  isAdverb,
  isParticiple,
  keysOf,
  memoize,
  type PhraseLists,
  type PhraseMatch,
  type PhraseMatcher,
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

const byTopic = (kind: Kind): PhraseLists =>
  Object.fromEntries(Object.entries(TOPICS).map(([topic, lists]) => [topic, lists[kind] ?? []]));

interface Rules {
  readonly terms: readonly { kind: Kind; matcher: PhraseMatcher }[];
  /** Frames are the words around a term that make it the owner's: "Does she have a {term}?". */
  readonly sure: PhraseMatcher;
  /** Frames that would also suit a trade that deals in the thing: "Any mortgages?". */
  readonly likely: PhraseMatcher;
}

/** `pause` is what may follow a term in a frame. */
const rulesWith = (pause: readonly string[]): Rules => ({
  terms: KINDS.map((kind) => ({ kind, matcher: clauseMatcher(byTopic(kind), { pause }) })),
  sure: clauseMatcher(lists.frames, { pause }),
  likely: clauseMatcher(lists.likely, { pause }),
});
// In a clause about work, the words after a term more often make it part of the job, so fewer of them are allowed.
const AT_WORK = rulesWith(lists.slots.pause);
const ELSEWHERE = rulesWith([...lists.slots.pause, ...lists.links]);
const { ordinary, trade, offering, business } = lists;
const CUES = clauseMatcher({ ordinary, trade, offering, business });
const WORK = phraseList(lists.work, { by: "stem", slots: lists.slots });
const PERSONAL_VERBS = wordList(lists.personalVerbs);
/** How many words a frame sees on each side of its term. */
const BEFORE = 12;
const AFTER = 6;

/** The clause with "you" as the owner, and "project" for phrases that only look private: "health and safety". */
function plainWords({ words }: Clause): Token[] {
  let ordinaryUntil = 0;
  return words.map((word, at) => {
    ordinaryUntil = Math.max(ordinaryUntil, CUES.at(words, at).find(({ label }) => label === "ordinary")?.to ?? 0);
    if (at < ordinaryUntil) return { ...word, key: "project", stem: "project" };
    return /^your?$/.test(formOf(word)) ? asOwner(word, words[at - 1], formOf(word) === "your") : word;
  });
}

/** Whether it asks what the owner does to something: "Has she audited…?", "Can he advise…?". "Has she suffered…?" does not. */
function tellsOfDeed(words: readonly Token[]): boolean {
  const owner = words.findIndex((word) => formOf(word) === "she");
  const at = words.findIndex(({ key }, position) => position > owner && !isAdverb(key));
  const verb = words[at]?.key ?? "";
  if (owner < 0 || PERSONAL_VERBS.has(verb)) return false;
  const helper = formOf(words[owner - 1] as Token);
  return helper === "have" ? isParticiple(verb) : helper !== "is" && WORK.at(words, at).some(({ to }) => to === at + 1);
}

const substancesOf = memoize(({ passages }: Manifest) =>
  passages.map(({ heading, text }) => substanceOf(`${heading} ${text}`)),
);

/** How many passages have every telling word of a phrase. */
export function countMentions(manifest: Manifest | undefined, phrase: string): number {
  const stems = [...substanceOf(phrase)];
  if (!manifest || stems.length === 0) return 0;
  return substancesOf(manifest).filter((all) => stems.every((stem) => all.has(stem))).length;
}

/** Whether a way to ask is meant of the owner. In "right to work checks" it only describes some work. */
function asksOfOwner(term: readonly Token[], after: readonly Token[], words: readonly Token[]): boolean {
  const next = after.slice(0, 2);
  const describesNoun =
    next[0]?.kind === "word" && ![next[0], term.at(-1)].some((word) => FUNCTION_WORDS.has(word?.key));
  if (term.some((word) => /^(?:she|her)$/.test(formOf(word)))) return !(describesNoun && CUES.foundIn(next, "trade"));
  return !(describesNoun && WORK.foundIn(next)) && !tellsOfDeed(words);
}

/** The first of the default topics, other than the open ones, that a clause asks about. */
export function findTopic(clause: Clause, open: readonly string[], manifest?: Manifest): string | undefined {
  const words = plainWords(clause);
  const isAboutWork = tellsOfDeed(words) || WORK.foundIn(words);
  const { terms, sure, likely } = isAboutWork ? AT_WORK : ELSEWHERE;

  function isPrivate(kind: Kind, { from, to }: PhraseMatch): boolean {
    const [term, after] = [words.slice(from, to), words.slice(to, to + AFTER)];
    if (kind === "asks") return asksOfOwner(term, after, words);
    // "Kids" is a private matter on an accountant's site, and the day's work on a teacher's.
    const isOffTrade = (): boolean => countMentions(manifest, keysOf(term).join(" ")) < 2;
    if (kind === "words") return !isAboutWork && isOffTrade();
    const framed = [...words.slice(Math.max(0, from - BEFORE), from), markOf("term"), ...after];
    return (
      !CUES.foundIn(after, "trade") && (sure.foundIn(framed, kind) || (likely.foundIn(framed, kind) && isOffTrade()))
    );
  }

  for (const { kind, matcher } of terms) {
    const found = matcher.all(words).find((match) => !open.includes(match.label) && isPrivate(kind, match));
    if (found) return found.label;
  }
  // "Would she take £60k?" is about pay, though it has no word for it.
  const namesSum = words.some(({ key }) => key === markOf("sum").key);
  const isOffer =
    namesSum && CUES.foundIn(words, "offering") && !CUES.foundIn(words, "business") && !tellsOfDeed(words);
  return isOffer && !open.includes("pay") ? "pay" : undefined;
}
