import { type Hit, openingOf, searchNotes } from "../answerer/index.ts";
import type { Manifest, Passage } from "../notes/index.ts";
import {
  figuresIn,
  hasNegation,
  memoize,
  negatedIn,
  splitSentences,
  substanceOf,
  tokensOf,
  wordTokensOf,
} from "../text/index.ts";
import { evidenceOf, formatLength, lengthOf, readTimeline } from "../timeline/index.ts";
import type { Asked, Requirement } from "../turn/index.ts";
import { MOST_HITS, namesIn, passagesWith, phrasesIn } from "./terms.ts";
import { has, without } from "./wording.ts";

/** What each sign adds to a passage's score in the search. */
const WEIGHT = { name: 3, pair: 0.7, share: 2, years: 1.5, wish: -1.5, pastime: -0.7 };
/** With none of its names or pairs of words, a passage bears on a requirement from this product of score and share. */
const ENOUGH = 1.1;
/** How near the best passage another must come to be shown with it. */
const PEER = 0.8;

const statesYears = (text: string): boolean =>
  figuresIn(tokensOf(text)).some(({ unit }) => /^y(?:ea)?rs$/.test(unit ?? ""));
const isRegret = ({ heading, text }: Passage): boolean => has("regret", `${heading}. ${text.slice(0, 40)}`);
const stemsIn = memoize(
  ({ heading, text }: Passage) =>
    ` ${wordTokensOf(`${heading} ${text}`)
      .map(({ stem }) => stem)
      .join(" ")} `,
);

/** Whether a passage negates a word of the requirement, limits it, or takes it back at once: "I don't." */
function isDoubtful({ passage, sentence, denied }: Hit, text: string): boolean {
  const [tokens, asked] = [tokensOf(sentence), substanceOf(text)];
  const after = splitSentences(passage.text.slice(passage.text.indexOf(sentence) + sentence.length))[0] ?? "";
  const isRetort = (words: string): boolean => substanceOf(words).size === 0 && hasNegation(tokensOf(words));
  const isNegated = negatedIn(tokens).some((negated, at) => negated && asked.has(tokens[at]?.stem ?? ""));
  return denied || isNegated || [after, sentence].some(isRetort) || has("limit", sentence);
}

/** The passages that have one of a requirement's names: whole, by its initials, or by an acronym in it. */
function namedIn(text: string, manifest: Manifest): Hit[] {
  const forms = namesIn(text).flatMap((name) => [
    name,
    ...(name.match(/\b[A-Z]{3,}\b/g) ?? []),
    name.replace(/(\p{Lu})\p{Ll}+ ?/gu, "$1"),
  ]);
  return [...new Set(forms)].flatMap((form) =>
    form.length > 2 || text.includes(` ${form}`) ? passagesWith(form, manifest) : [],
  );
}

/** The passages that are about a requirement and do not just share a word with it, best first. */
function search(text: string, named: readonly Hit[], manifest: Manifest): Hit[] {
  const phrases = phrasesIn(text).map((phrase) => [...substanceOf(phrase)]);
  const pairs = phrases.flatMap((stems) => stems.slice(1).map((stem, at) => ` ${stems[at]} ${stem} `));
  const enough = ENOUGH * (namesIn(text).length > 0 ? 2 : 1);
  const found = searchNotes(manifest, `of ${without("padding", text).replace(/,+/g, ",")}`, MOST_HITS);
  const others = named.filter(({ passage }) => !found.some((hit) => hit.passage === passage));
  const weighed = [...found, ...others.map((hit) => ({ ...hit, share: 0.5 }))].flatMap((hit) => {
    const { passage, score, share } = hit;
    const name = named.some((each) => each.passage === passage);
    const pair = pairs.some((each) => stemsIn(passage).includes(each));
    if (!name && !pair && score * share < enough) return [];
    const years = statesYears(text) && statesYears(passage.text);
    const wish = has("wish", `${passage.heading}. ${passage.text}`);
    const signs = { name, pair, share, years, wish, pastime: passage.file === "interests.md" };
    const extra = Object.entries(WEIGHT).map(([sign, weight]) => weight * Number(signs[sign as keyof typeof WEIGHT]));
    return { ...hit, score: extra.reduce((sum, each) => sum + each, score) };
  });
  const fair = weighed.filter(({ passage }) => !isRegret(passage));
  const hits = (fair.length > 0 ? fair : weighed).sort((a, b) => b.score - a.score);
  return hits.filter(({ score }) => score >= PEER * (hits[0]?.score ?? 0)).slice(0, 2);
}

/** A requirement beside what a search of the notes finds. Years of experience come from the timeline. */
export function searchRequirement({ text, priority }: Asked, manifest: Manifest, today: string): Requirement {
  const named = namedIn(text, manifest);
  const hits = search(text, named, manifest);
  const evidence = hits.map(({ passage }) => passage.id);
  const [best] = hits;
  if (!best) return { text, priority, status: "unknown", evidence };
  const row = { text, priority, status: "related", evidence, doubtful: isDoubtful(best, text) } as const;
  const isNamed = namesIn(text).length > 0 && !text.includes(" or ");
  if (!statesYears(text) || (isNamed && (row.doubtful || statesYears(best.passage.text)))) return row;

  // A skill lasts no longer than the jobs that mention it. A line of work goes by many titles, so every job is counted.
  const { jobs, clear } = readTimeline(manifest);
  const counted = jobs.filter(({ passages }) =>
    isNamed ? named.some(({ passage }) => passages.includes(passage.id)) : clear,
  );
  const length = lengthOf(counted, today);
  const which = isNamed ? "The jobs whose notes mention it" : "All the jobs in the notes, of whatever kind,";
  const opening = openingOf(manifest);
  const lead = !isNamed && opening && statesYears(opening.text) && !statesYears(best.passage.text) ? [opening.id] : [];
  return {
    ...row,
    evidence: [...new Set([...lead, ...evidence, ...(length ? evidenceOf(counted) : [])])],
    note: length && `${which} come to ${formatLength(length)}.`,
  };
}
