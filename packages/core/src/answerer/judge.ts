import { type Ask, GRAMMAR, isSubject, isTelling, lineOf, type Word } from "../question/index.ts";
import { isEveryday, isYear } from "../text/index.ts";
import { isAmong, isIn, type Match } from "./match-term.ts";
import type { Part } from "./notes-index.ts";
import { ownDeeds } from "./own-work.ts";
import type { Ranked } from "./rank.ts";
import { LIMIT, STRENGTH } from "./weights.ts";

/** A question, and the passage that was ranked first for it. */
export interface Case extends Ranked {
  readonly ask: Ask;
  readonly terms: readonly Match[];
  readonly subjects: readonly Match[];
  /** Whether a passage on another subject scores nearly as well. */
  readonly isRivalled: boolean;
}

/** How many words may stand between a figure and what it counts: "12 newly qualified nurses", "a team of about 12". */
const REACH = 4;
/** What comes before a word that says what the owner is: the start of a CV line, or "was", "as" and the like. */
const NAMES_A_ROLE = /^(?!i\b|the\b)(?:\w+ ?){0,2}$|\b(?:is|was|been|as|became)(?: \w+){0,4}$/;

const hasFigure = (words: readonly Word[]): boolean => words.some(({ isFigure, key }) => isFigure && !isYear(key));
const hasNewName = (words: readonly Word[], ask: Ask): boolean =>
  words.some(({ isName, key }) => isName && !ask.words.some((word) => word.key === key));

/** A word, with those before it, those near it and all those of its sentence. */
type Use = { readonly word: Word } & Record<"before" | "near" | "all", readonly Word[]>;

function usesOf(term: Match, sentences: readonly Part[]): Use[] {
  return sentences.flatMap(({ words: all }) =>
    all.flatMap((word, at) =>
      isAmong(` ${word.key} `, term)
        ? { word, all, before: all.slice(0, at), near: all.slice(Math.max(0, at - REACH), at + REACH) }
        : [],
    ),
  );
}

/** The last term of the noun phrase that follows a question word: "banks" in "which three partner banks". */
function askedNoun({ ask: { words }, terms }: Case, opener: string): Match | undefined {
  const rest = words.slice(words.findIndex(({ text }) => text === opener) + 1 || words.length);
  const end = rest.findIndex((word, at) => !isTelling(word) || (at > 0 && word.text.endsWith("ed")));
  return terms.find((term) => !term.topic && term.words.includes(rest[(end < 0 ? rest.length : end) - 1] as Word));
}

/**
 * A question for one exact thing needs its every term. "How does she…?" invites an account, and "Has she…?" a yes or a
 * no, which a passage that is plainly on the subject gives without one ordinary word.
 */
function lacksTerm({ ask: { line }, subjects, missing, share, nearness, isRivalled }: Case): boolean {
  const lacking = missing.filter(isSubject);
  if (lacking.length === 0) return false;
  if (share === 0 || isRivalled || lacking.some(({ kind, topic }) => kind === "name" || topic)) return true;
  if (/^how (?:do|did|would) she\b|\ba (?:time|example)\b|\btell me about a\b/.test(line)) return false;
  const isExact = /\b(?:what|which|who|when|where|why|how)\b/.test(line) || subjects.some(({ topic }) => topic);
  return isExact || lacking.length > 1 || nearness < LIMIT.plainlyOnSubject;
}

/** A passage can have every word of "How many servers did Acme run?" and still lack the one detail that is wanted. */
function lacksDetail(each: Case): boolean {
  const { sentences, heading } = each.entry;
  const isCount = /\bhow (?:many|big|large)\b/.test(each.ask.line);
  // Under "Managing people", not every figure is a number of reports.
  const inText = each.subjects.filter((term) => (term.topic ? isCount : !isIn(heading, term)));
  const about = sentences.filter((one) => inText.length === 0 || inText.some((term) => isIn(one, term)));
  const counted = askedNoun(each, "many");
  if (counted) return !usesOf(counted, about).some(({ near }) => hasFigure(near));
  const isDated = ({ topic }: Match): boolean => topic?.name === "date" && !inText[0] && /\d{4}/.test(heading.keys);
  return each.terms.some(
    (term) => term.topic?.detail && term.kind !== "light" && !isDated(term) && !about.some((one) => isIn(one, term)),
  );
}

/** "Files from three banks" and "a trade magazine" do not say which, nor "the regional director" who. */
function leavesUnnamed(each: Case): boolean {
  const { ask, subjects, entry } = each;
  if (/^who\b/.test(ask.line) && subjects[0] && !subjects.some(({ topic }) => topic)) {
    const about = entry.sentences.filter((sentence) => isIn(sentence, subjects[0] as Match));
    const words = (about[0] ? about : entry.sentences).flatMap((sentence) => sentence.words);
    return !hasNewName(words, ask) && (/^who (?:is|was)\b/.test(ask.line) || !/\b(?:i|we|team)\b/.test(lineOf(words)));
  }
  const noun = askedNoun(each, "which");
  if (!noun || /:|\(\p{Lu}/u.test(entry.passage.text) || isIn(entry.heading, noun)) return false;
  const uses = usesOf(noun, entry.sentences).filter(({ word }) => word.key === noun.key);
  return uses.length > 0 && uses.every(({ before, near }) => hasFigure(before.slice(-REACH)) || !hasNewName(near, ask));
}

/** "Where did Sam work before?" is about Sam, so the passage must use its very words. */
function isAboutAnother({ ask: { words }, entry }: Case): boolean {
  const at = words.findIndex((word, i) => word.isName && /(?<!she )\b(?:do|did)$/.test(lineOf(words.slice(0, i))));
  return at >= 0 && words.slice(at).some(({ text, key }) => !GRAMMAR.has(text) && !entry.keys.includes(` ${key} `));
}

/** "Does she know Terraform?" is not answered by "the platform team, who run our Terraform". */
const isOthersWork = ({ ask, othersWork }: Case): boolean => othersWork && /\b(?:she|experience)\b/.test(ask.line);

/** Having every term proves little when it has them only in other words, and has a rival. */
function isContested({ subjects, entry, isRivalled, nearness }: Case): boolean {
  const isLoose = subjects.every(({ strict }) => (strict[entry.position] ?? 0) < STRENGTH.held);
  return isRivalled && subjects.length > 0 && isLoose && nearness < LIMIT.wellOnSubject;
}

/** "How deep is Lake Michigan?" has only a name in common with the notes, and does not ask what it is to the owner. */
function isAboutTheWorld({ ask, subjects }: Case): boolean {
  const rest = lineOf(ask.words.filter((word) => !subjects.some((term) => term.words.includes(word))));
  const asksOfIt = /^(?:what|who|where|when|how|which)\b(?!.*\bshe\b).*\bis\b/.test(rest);
  const asksWhatItIs = /^(?:what|who) is(?: the| a)?(?: \w+)?$/.test(rest);
  return asksOfIt && !asksWhatItIs && subjects.length > 0 && subjects.every(({ kind }) => kind === "name");
}

/** A "dog licence" is no dog, and "Swan Lane" no swan. */
function isInCompound({ word, all }: Use): boolean {
  const [before, next] = [-1, 1].map((step) => all[all.indexOf(word) + step]);
  const isNoun = next && !next.after && !next.isFigure && isTelling(next) && !/(?:ed|ly)$/.test(next.text);
  return Boolean((word.isName && before?.isName && !word.after) || (isNoun && !/(?:s|ed|ing)$/.test(word.text)));
}

/** Whether a question about one word has found a passage that has the word in passing, or in another sense. */
function isInPassing({ ask: { line, pointsBack }, subjects: [term, another], entry, nearness }: Case): boolean {
  if (!term || another || term.topic || term.words.length > 1 || pointsBack) return false;
  const isAside = nearness < LIMIT.wellOnSubject;
  const isThing = term.kind === "noun" && isAside && /\b(?:have|own|keep|run) (?:a )?\w+$/.test(line);
  const [uses, inHeading] = [usesOf(term, entry.sentences), usesOf(term, [entry.heading])];
  if (isThing && (uses[0] ?? inHeading[0]) && [...uses, ...inHeading].every(isInCompound)) return true;
  if (uses.length === 0 || inHeading.length > 0) return false;
  const isOfWork = uses.some(({ all }) => all.some(({ key }) => key === "work"));
  const follows = (pattern: RegExp): boolean => uses.some(({ before }) => pattern.test(lineOf(before)));
  const isPlain = term.kind !== "name" && isEveryday(term.words[0]?.text ?? "");
  // A hobby is no work, "Google Cloud" no employer, and "I rang masons" does not make her one.
  const asksOfWork = /\bwork\w* (?:for|at|as|in|on)\b/.test(line) || (isPlain && isAside && /experience/.test(line));
  if (entry.passage.file === "interests.md" && asksOfWork) return !isOfWork;
  if (term.kind === "name" && /\bwork\w* (?:for|at) \w+$/.test(line))
    return !isOfWork && !follows(/\b(?:at|for|with|joined)(?: the)?$|\bclients?\b/);
  if (/\b(?:as|(?:is|was) she|been) a \w+$/.test(line))
    return (
      !uses.some(({ word }) => word.text === term.words[0]?.text) ||
      !(uses.some(({ word }) => word.isDenied) || follows(NAMES_A_ROLE))
    );
  const isBeside = ({ word, all }: Use): boolean =>
    (word.isName && (word.key !== term.key || all[all.indexOf(word) + 1]?.isName)) || !ownDeeds(all).includes(word);
  return isPlain && isAside && uses.every(isBeside);
}

/** Whether the passage answers the question, is only near it, or is beside it. */
export function judge(each: Case): "answers" | "near" | "far" {
  if (isAboutTheWorld(each) || isInPassing(each)) return "far";
  const doubts = [lacksTerm, lacksDetail, leavesUnnamed, isAboutAnother, isOthersWork, isContested];
  return doubts.some((doubt) => doubt(each)) ? "near" : "answers";
}
