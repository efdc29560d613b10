import { isSubject, type Term } from "../question/index.ts";
import type { Match } from "./matches.ts";
import { isName, type Need, type Phrase } from "./need.ts";
import { stands } from "./standing.ts";

const MOST_SHOWN = 3;
/** A further quotation has to bring a name or a phrase, and not just a word. */
const WORTH_ANOTHER = 0.8;
const LOOSE = 0.6;
const YEARS = /\b(?:years?|yrs?)\b/i;

/** A name counts for most and a lone word for least. Earlier phrases count for more, since later ones tend to be detail. */
function weightOf(phrase: Phrase, place: number): number {
  const isLone = phrase.length === 1 && !phrase[0]?.text.includes(" ");
  return (phrase.some(isName) ? 2 : isLone ? 0.7 : 1.5) * Math.max(0.7, 1 - 0.08 * place);
}

/** How much of the requirement a sentence adds. */
function gain({ phrases }: Need, { held, stated }: Match, covered: ReadonlySet<Term>): number {
  const credit = (term: Term): number =>
    covered.has(term) || !held.includes(term) ? 0 : stated.includes(term) ? 1 : LOOSE;
  return phrases.reduce((sum, phrase, place) => {
    const terms = phrase.filter(isSubject);
    return sum + (weightOf(phrase, place) * terms.reduce((held, term) => held + credit(term), 0)) / terms.length;
  }, 0);
}

/** Among sentences that add as much, a reader wants what was done before what is hoped for, and for how long. */
function merit({ sentence, inHeading, whole, stated }: Match, need: Need): number {
  const merits = [
    [stands(sentence, need), 0.3],
    [YEARS.test(sentence.text), YEARS.test(need.text) ? 0.8 : 0.1],
    [whole.length > 0, 0.3],
    [stated.some((term) => !isSubject(term)), 0.2],
    [inHeading, -0.2],
    [sentence.source.heading.frames.includes("wish"), -0.3],
  ] as const;
  return merits.reduce((sum, [applies, worth]) => sum + (applies ? worth : 0), 0);
}

/** The fewest sentences that between them show what the matches have on a requirement. */
export function chooseMatches(need: Need, matches: readonly Match[]): Match[] {
  const close = matches.filter(({ isNear }) => !isNear);
  if (close.length === 0) return matches.slice(0, 1);
  const chosen: Match[] = [];
  const covered = new Set<Term>();
  const rated = close.map((match) => ({ match, merit: merit(match, need) }));
  while (chosen.length < MOST_SHOWN) {
    const [best] = rated
      .map(({ match, merit }) => ({ match, merit, gain: gain(need, match, covered) }))
      .filter((each) => each.gain > (chosen.length === 0 ? 0 : WORTH_ANOTHER))
      .sort((a, b) => b.gain + b.merit - a.gain - a.merit);
    if (!best) break;
    chosen.push(best.match);
    for (const term of best.match.held) covered.add(term);
    // Where any one option will do, one that the owner plainly has is enough.
    const hasOption = need.options.some((option) => best.match.whole.includes(option));
    if (hasOption && stands(best.match.sentence, need)) for (const term of need.options.flat()) covered.add(term);
  }
  return chosen;
}
