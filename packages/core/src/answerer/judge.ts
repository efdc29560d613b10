import { type Ask, GRAMMAR, isSubject, isTelling, type Term, type Word } from "../question/index.ts";
import { isYear } from "../text/index.ts";
import { isInPassing } from "./in-passing.ts";
import { hasTerm, matchTerm } from "./match-term.ts";
import type { NotesIndex, Sentence } from "./notes-index.ts";
import { isIn, type Ranked } from "./rank.ts";
import { LIMIT, STRENGTH } from "./weights.ts";

/** A question, and the passages ranked for it. */
export interface Case {
  readonly index: NotesIndex;
  readonly ask: Ask;
  readonly first: Ranked;
  readonly ranked: readonly Ranked[];
}

/** How many words may stand between a figure and what it counts: "12 newly qualified nurses", "a team of about 12". */
const REACH = 4;

const hasFigure = (words: readonly Word[]): boolean => words.some(({ isFigure, key }) => isFigure && !isYear(key));

/** The last term of the noun phrase that follows a question word: "banks" in "which three partner banks". */
function askedNoun({ words, terms }: Ask, opener: RegExp): Term | undefined {
  const from = words.findIndex(({ text }) => opener.test(text)) + 1;
  const length = words.slice(from).findIndex((word, at) => !isTelling(word) || (at > 0 && /ed$/.test(word.text)));
  const noun = from > 0 && length !== 0 ? words[length < 0 ? words.length - 1 : from + length - 1] : undefined;
  return terms.find((term) => !term.topic && term.words.includes(noun as Word));
}

/** The words around each use of a term in a sentence. */
function around(index: NotesIndex, { words }: Sentence, term: Term): Word[][] {
  return words.flatMap(({ key }, at) =>
    hasTerm(index, ` ${key} `, term) ? [words.slice(Math.max(0, at - REACH), at + REACH)] : [],
  );
}

function givesDetail({ index, ask }: Case, sentence: Sentence, detail: Term): boolean {
  const counted = detail.topic?.name === "figure" ? askedNoun(ask, /^many$/) : undefined;
  if (!counted) return isIn(index, sentence, detail);
  return around(index, sentence, counted).some(hasFigure);
}

/** A passage can have every word of "How many servers did Acme run?" and still lack the one detail that is wanted. */
function lacksDetail(each: Case): boolean {
  const { index, ask, first } = each;
  const { sentences, heading } = first.entry;
  const inText = ask.terms.filter((term) => isSubject(term) && !term.topic && !hasTerm(index, heading.keys, term));
  // A sentence goes on from the one before it.
  const about = sentences.filter(
    (_, at) =>
      inText.length === 0 ||
      inText.some((term) => sentences.slice(Math.max(0, at - 1), at + 1).some((s) => isIn(index, s, term))),
  );
  return ask.terms.some(
    (term) =>
      term.topic?.detail &&
      !(term.topic.name === "date" && /\d{4}/.test(heading.title) && inText.length === 0) &&
      !about.some((sentence) => givesDetail(each, sentence, term)),
  );
}

const isNewName = (word: Word, { words }: Ask): boolean => word.isName && !words.some(({ key }) => key === word.key);

/** "Files from three banks" and "a trade magazine" do not say which, nor "the regional director" who. */
function leavesUnnamed({ index, ask, first }: Case): boolean {
  const subjects = ask.terms.filter(isSubject);
  const { sentences, passage, heading } = first.entry;
  if (/^who\b/.test(ask.line) && subjects.length > 0 && !subjects.some(({ topic }) => topic)) {
    const about = sentences.filter((sentence) => subjects.some((term) => isIn(index, sentence, term)));
    const isDoer = ({ text }: Word): boolean => /^(?:i|we|team)$/.test(text) && !/^who (?:is|was)\b/.test(ask.line);
    const names = ({ words }: Sentence): boolean => words.some((word) => isNewName(word, ask) || isDoer(word));
    return !(about.length > 0 ? about : sentences).some(names);
  }
  const noun = askedNoun(ask, /^which$/);
  if (!noun || /[:(]/.test(passage.text) || hasTerm(index, heading.keys, noun)) return false;
  const uses = sentences
    .filter(({ keys }) => keys.includes(` ${noun.key} `))
    .flatMap((each) => around(index, each, noun));
  const isUnnamed = (near: Word[]): boolean => hasFigure(near.slice(0, REACH)) || !near.some((w) => isNewName(w, ask));
  return uses.length > 0 && uses.every(isUnnamed);
}

/** "Where did Sam work before?" is about Sam, so the passage must use its very words. */
function isAboutAnother({ ask, first }: Case): boolean {
  const at = ask.words.findIndex((word, i) => word.isName && /^(?:do|did)$/.test(ask.words[i - 1]?.text ?? ""));
  const said = at < 0 ? [] : ask.words.slice(at).filter(({ text }) => !GRAMMAR.has(text));
  return said.some(({ key }) => !first.entry.keys.includes(` ${key} `));
}

/** "How deep is Lake Michigan?" has only a name in common with the notes, and does not ask what that name is to the owner. */
function isAboutTheWorld({ ask: { line, terms, words } }: Case): boolean {
  const subjects = terms.filter(isSubject);
  if (!/^(?:what|who|where|when|how|which) /.test(line) || /\bshe\b/.test(line)) return false;
  const rest = words.filter((word) => !subjects.some((term) => term.words.includes(word))).map(({ text }) => text);
  const isDefinition =
    /^(?:what|who|how) (?:is|was|about)(?: the| a)?(?: \w+)?$/.test(rest.join(" ")) && rest[0] !== "how";
  return subjects.length > 0 && subjects.every(({ kind }) => kind === "name") && rest.includes("is") && !isDefinition;
}

/** "Does she know Terraform?" is not answered by "the platform team, who run our Terraform". */
const isOthersWork = ({ ask, first }: Case): boolean => first.othersWork && /\bshe\b|\bexperience\b/.test(ask.line);

/** Whether a passage on another subject scores nearly as well. */
function isRivalled({ first, ranked }: Case): boolean {
  return (ranked.find(({ entry }) => entry.section !== first.entry.section)?.score ?? 0) >= LIMIT.rival * first.score;
}

/** Having every term proves little when it has them only in other words, and has a rival. */
function isContested(each: Case): boolean {
  const { index, ask, first } = each;
  const isLoose = (term: Term): boolean => (matchTerm(index, term).strict[first.position] ?? 0) < STRENGTH.held;
  return isRivalled(each) && ask.terms.filter(isSubject).every(isLoose);
}

/** Whether a word narrows a topic, as in "forklift licence" and "certified in welding", and does not just pad it. */
function narrows({ words, terms }: Ask, term: Term): boolean {
  const before = words[words.indexOf(term.words[0] as Word) - 1];
  const next = words[words.indexOf(term.words.at(-1) as Word) + 1];
  const qualifies = terms.some((other) => other.topic && other.words[0] === next);
  return qualifies || /^(?:in|on|by|for|as|a|what|which)$/.test(before?.text ?? "");
}

/**
 * A question for one exact thing needs its every term. "How does she…?" invites an account, and "Has she…?" a yes or a
 * no, which a passage that is plainly on the subject gives without one ordinary word.
 */
function lacksTerm(each: Case): boolean {
  const { ask, first } = each;
  const lacking = first.missing.filter(isSubject);
  if (lacking.length === 0) return false;
  if (first.share === 0 || lacking.some(({ kind, topic }) => kind === "name" || topic)) return true;
  if (/^how (?:do|did|would) she\b|\ba (?:time|example)\b/.test(ask.line)) return isRivalled(each);
  const subjects = ask.terms.filter(isSubject);
  if (subjects.some(({ topic }) => topic))
    return subjects.some((term) => !term.topic && (term !== lacking[0] || narrows(ask, term)));
  const isExact = /\b(?:what|which|who|when|where|why|how)\b/.test(ask.line);
  return isExact || lacking.length > 1 || first.nearness < LIMIT.plainlyOnSubject || isRivalled(each);
}

const DOUBTS = { lacksTerm, lacksDetail, leavesUnnamed, isAboutAnother, isOthersWork, isContested };

/** Whether the first passage answers the question, is only near it, or is beside it. */
export function judge(each: Case): "answers" | "near" | "far" {
  if (isAboutTheWorld(each)) return "far";
  if (isInPassing(each))
    return each.first.nearness < LIMIT.onSubject || each.first.entry.passage.file === "interests.md" ? "far" : "near";
  return Object.values(DOUBTS).some((doubt) => doubt(each)) ? "near" : "answers";
}
