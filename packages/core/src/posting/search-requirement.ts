import { type Hit, openingOf, searchNotes } from "../answerer/index.ts";
import type { Manifest, Passage } from "../notes/index.ts";
import { figuresIn, hasNegation, memoize, negatedIn, splitSentences, substanceOf, tokensOf } from "../text/index.ts";
import { type Entry, evidenceOf, formatLength, lengthOf, readTimeline } from "../timeline/index.ts";
import type { Asked, Requirement } from "../turn/index.ts";
import { MOST_HITS, namesIn, passagesWith } from "./terms.ts";
import { has, without } from "./wording.ts";

/** What each sign adds to a passage's score. `literal` is the share of the requirement's words that it has as they are. */
const WEIGHT = { name: 3, share: 2, literal: 2, years: 2, wish: -1 };
/** The score from which a passage is about a requirement, and what each word of the requirement adds to that. */
const ENOUGH = { score: 3.2, perWord: 0.15 };
/** How far below the best passage's score a second may be. */
const PEER = 1;

const statesYears = (text = ""): boolean => figuresIn(tokensOf(text)).some(({ unit }) => /^y(ea)?rs$/.test(`${unit}`));
const traitsOf = memoize(({ heading, text }: Passage) => {
  const whole = `${heading}. ${text}`;
  const regret = has("regret", whole.slice(0, heading.length + 40));
  return { stems: substanceOf(whole), years: statesYears(whole), wish: has("wish", whole), regret };
});
const isRegret = (hit: Hit): boolean => traitsOf(hit.passage).regret && !hit.denied;

/** Whether a passage denies a word of the requirement, limits it, or takes it back at once: "I don't." */
function isDoubtful({ passage, sentence, denied }: Hit, asked: ReadonlySet<string>): boolean {
  const [tokens, sentences] = [tokensOf(sentence), splitSentences(passage.text.slice(passage.text.indexOf(sentence)))];
  const isRetort = (words: string): boolean => substanceOf(words).size === 0 && hasNegation(tokensOf(words));
  const isNegated = negatedIn(tokens).some((negated, at) => negated && asked.has(tokens[at]?.stem ?? ""));
  return denied || isNegated || sentences.slice(0, 2).some(isRetort) || has("limit", `${passage.heading}. ${sentence}`);
}

/** The passages that are about a requirement, best first. A mistake or a weakness is a last resort. */
function search(subject: string, wantsYears: boolean, named: readonly Hit[], manifest: Manifest): Hit[] {
  const asked = [...substanceOf(subject)];
  const scored = searchNotes(manifest, `of ${subject.replace(/,+/g, ",")}`, MOST_HITS).flatMap((hit) => {
    const { stems, years, wish } = traitsOf(hit.passage);
    const literal = asked.filter((stem) => stems.has(stem)).length / (asked.length || 1);
    const name = named.some(({ passage }) => passage === hit.passage);
    const signs = Object.entries({ name, share: hit.share, literal, years: wantsYears && years, wish });
    const score = signs.reduce((sum, [sign, size]) => sum + WEIGHT[sign as keyof typeof WEIGHT] * +size, hit.score);
    return score < ENOUGH.score + ENOUGH.perWord * asked.length ? [] : { hit, score };
  });
  const fair = scored.filter(({ hit }) => !isRegret(hit) || (hit.direct && scored.every((each) => isRegret(each.hit))));
  const [best, second] = fair.sort((a, b) => b.score - a.score);
  return best ? [best.hit, ...(second && second.score >= best.score - PEER ? [second.hit] : [])] : [];
}

/** A requirement beside what a search of the notes finds. Years of experience come from the timeline. */
export function searchRequirement({ text, priority }: Asked, manifest: Manifest, today: string): Requirement {
  const [subject, wantsYears, isChoice] = [without("padding", text), statesYears(text), /\bor\b|such as/.test(text)];
  const formsOf = (name: string): string[] => [...new Set([name, ...(name.match(/\b[A-Z]{3,}\b/g) ?? [])])];
  const named = namesIn(text).map((name) => formsOf(name).flatMap((form) => passagesWith(form, manifest)));
  const [best, ...peers] = search(subject, wantsYears, named.flat(), manifest);
  // "GAAP and IFRS" shows what the notes say of each, since they may deny the second.
  const others = named.flatMap((each) =>
    each.some(({ passage }) => passage === best?.passage) ? [] : each.slice(0, 1),
  );
  const hits = best ? [best, ...others] : others;
  if (!hits[0] && !(wantsYears && substanceOf(subject).size === 0))
    return { text, priority, status: "unknown", evidence: [] };
  const doubts = hits.filter((hit) => isDoubtful(hit, substanceOf(subject)));
  const doubtful = doubts.length >= (isChoice ? hits.length || 1 : 1);

  // A skill lasts no longer than the jobs that mention it. A line of work goes by many titles, so every job is counted.
  const [{ jobs, clear }, opening, isSkill] = [
    readTimeline(manifest),
    openingOf(manifest),
    named.length > 0 && !isChoice,
  ];
  const lacksYears = wantsYears && !doubtful && !statesYears(hits[0]?.passage.text);
  const mentions = ({ passages }: Entry): boolean => named.flat().some(({ passage }) => passages.includes(passage.id));
  const counted = jobs.filter((job) => (isSkill ? lacksYears && mentions(job) : wantsYears && clear));
  const length = lengthOf(counted, today);
  const which = isSkill ? "The jobs whose notes mention it" : "All the jobs in the notes, of whatever kind,";
  const lead = lacksYears && !isSkill && opening && statesYears(opening.text) ? [opening.id] : [];
  const dates = length && lacksYears && !lead[0] ? evidenceOf(counted) : [];
  const evidence = [...new Set([...lead, ...[...hits, ...peers].map(({ passage }) => passage.id), ...dates])];
  const note = length && `${which} come to ${formatLength(length)}.`;
  return { text, priority, status: evidence[0] ? "related" : "unknown", evidence, doubtful, note };
}
