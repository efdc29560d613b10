import { type Policy, verbRank } from "../policy/index.ts";
import type { Sentence } from "../prover/index.ts";
import { stemOf, wordsOf } from "../text/index.ts";
import type { Match } from "./matches.ts";
import type { Need, Phrase } from "./need.ts";
import { amountsIn, stands } from "./standing.ts";
import { OPENS_WITH_DUTY } from "./wording.ts";

/** Any deed with a thing is working with it. */
const GENERAL_VERBS = ["work", "use"].map(stemOf);

/** In "ten years at Acme, where I used Go" the years are not those of Go. */
const YEARS_OF_OTHER =
  /\b(?:where|which|when|while|including|during|after|before|old|under|(?:less|fewer) than|nearly|almost|up to)\b|\byears? at\b|, (?:and|with|some|most|part)/;
const AT_MOST = /\b(?:up to|at most|max(?:imum)?|under|(?:less|fewer) than|within|last|past)\b/i;
/** "3-5 years" asks for three. */
const RANGE_END = /(?<=\d) ?(?:[-–]|to) ?\d+\+?(?= years?\b)/i;

/** Whether the sentences between them state every term, or where there is a choice, one of the options. */
function statesTerms({ phrases, options }: Need, matches: readonly Match[]): boolean {
  const has = (phrase: Phrase): boolean => matches.some(({ whole }) => whole.includes(phrase));
  const required = phrases.filter((phrase) => !options.includes(phrase));
  return required.every(has) && (options.length === 0 || options.some(has));
}

/** Whether a sentence gives the requirement's own figures and level. Only years are a minimum: six covers "5+". */
function statesMeasure(need: Need, { text }: Sentence): boolean {
  const given = amountsIn(text);
  const statesAmount = ({ figure, unit }: (typeof given)[number]): boolean => {
    // With two figures of one kind, there is no telling which is meant.
    const [only, other] = given.filter((amount) => amount.unit === unit);
    if (!only || other) return false;
    if (unit !== "year") return only.figure === figure;
    return Number(only.figure) >= Number(figure) && !YEARS_OF_OTHER.test(text) && !AT_MOST.test(need.text);
  };
  const stems = new Set(wordsOf(text).map(stemOf));
  return (
    amountsIn(need.text.replace(RANGE_END, "")).every(statesAmount) &&
    need.levels.every((level) => stems.has(stemOf(level.toLowerCase())))
  );
}

/** Whether the owner did what the requirement's verb asks. A sentence's first verb decides: "helped run" is helping. */
function statesDeed({ text }: Need, matches: readonly Match[], policy: Policy): boolean {
  const sentences = matches.map(({ sentence }) => wordsOf(sentence.text));
  const verb = wordsOf(OPENS_WITH_DUTY.exec(text)?.[0] ?? "")
    .map(stemOf)
    .at(-1);
  const isGeneral = verb === undefined || GENERAL_VERBS.includes(verb);
  if (!isGeneral && !sentences.some((words) => words.map(stemOf).includes(verb))) return false;
  const rank = verbRank(text, policy);
  return (
    rank === 0 || sentences.every((words) => (words.map((word) => verbRank(word, policy)).find(Boolean) ?? 0) >= rank)
  );
}

/** Whether the notes state all of a requirement, as the owner's own doing. */
export function isCovered(need: Need, matches: readonly Match[], policy: Policy): boolean {
  if (matches.length === 0 || !matches.every(({ sentence }) => stands(sentence, need))) return false;
  // "No more than six points" is not met by a mention of points.
  if (/\b(?:no|not|never|without)\b|n't\b/i.test(need.text)) return false;
  if (!statesDeed(need, matches, policy)) return false;
  const measured = amountsIn(need.text).length > 0 || need.levels.length > 0;
  if (!measured) return statesTerms(need, matches);
  return matches.some((match) => statesTerms(need, [match]) && statesMeasure(need, match.sentence));
}
