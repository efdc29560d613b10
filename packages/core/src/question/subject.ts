import type { Owner } from "../site/owner.ts";
import { capitalize, foldText, isCommon } from "../text/index.ts";
import { type Ask, phrasesWith, readQuestion } from "./read-question.ts";
import { isNeeded, isSubject, type Term } from "./terms.ts";
import { lookUp } from "./thesaurus.ts";

/** What a gap is about. */
export interface Subject {
  /** Equal for rewordings of one question. In doubt it differs, because a merged gap hides a question from the owner. */
  readonly key: string;
  /** A few of the visitor's words. */
  readonly title: string;
}

/** Questions with the same terms that ask different things: having done, being willing to, and liking. */
const STANCES = Object.entries({
  willing: /\b(?:would she|will she|willing|(?:open|happy|prepared) to|interested in|consider)\b/,
  liking: /\bdo she (?:like|enjoy|love)\b|\bthink (?:of|about)\b|\b(?:opinion|views?|stance)\b/,
  where: /^where\b/,
  who: /^who\b/,
});
const RECORD = /^(?:have|did) she\b|\b(?:experienced?|know|familiar|how long)\b/;
/** "From Java to Go" is not "from Go to Java". */
const ORDERED = /\b(?:from .* to|than|before|after)\b/;
/** Topics that only say what kind of thing is asked about: "Does she speak German?" is about German. */
const KINDS_OF_THING = new Set(["spoken languages", "education", "skills", "tools", "industries", "projects"]);
const DERIVED = /(?<=[a-z]{4})(?:anc|enc|ion|er|or|ist|ship)$/;
const LONGEST_TITLE = 60;

function rootOf({ key, kind, topic }: Term): string[] {
  if (topic) return [topic.name === "years of experience" ? "#duration" : key];
  const usual = lookUp(key)?.same[0] ?? key.replace(/^=/, "");
  return usual.split(" ").map((part) => (kind === "name" ? part : part.replace(DERIVED, "")));
}

/** The terms that tell a question from others. "Has she filed any patents?" is about patents, whatever its everyday verb. */
function tellingTerms({ terms, words, line }: Ask): Term[] {
  const needed = terms.filter(isNeeded);
  const hasNoun = needed.some((term) => isSubject(term) && term.kind === "noun");
  const hasThing = needed.some(({ topic, kind }) => !topic && kind !== "verb");
  return needed.filter(({ kind, topic, words: own }) => {
    if (topic) return !hasThing || !(KINDS_OF_THING.has(topic.name) || /\bhow much\b.* experience/.test(line));
    // A participle at the end describes the owner: "security cleared".
    if (kind === "verb") return !hasNoun || own.at(-1) === words.at(-1) || !isCommon(own[0]?.text ?? "");
    return own[0]?.text !== "valid" || own[0] === words.at(-1);
  });
}

function stancesOf({ line, terms, words }: Ask): string[] {
  const isTopic = terms.filter(isSubject).every(({ topic }) => topic);
  const stances = STANCES.flatMap(([name, pattern]) => (pattern.test(line) && !isTopic ? `(${name})` : []));
  return words.some(({ isDenied }) => isDenied) ? [...stances, "(not)"] : stances;
}

export const asksWillingness = (ask: Ask): boolean => stancesOf(ask).includes("(willing)");

/** "Does she use Erlang?" asks it as much as "Has she used it?" does. */
function asksRecord(ask: Ask): boolean {
  const isOfName =
    ask.terms.some(({ kind }) => kind === "name") && !ask.terms.filter(isSubject).some(({ topic }) => topic);
  return !asksWillingness(ask) && (RECORD.test(ask.line) || (isOfName && /^(?:do|is|can) she\b/.test(ask.line)));
}

/** Whether one asks what the owner has done and the other what they would do, so that a yes to one is none to the other. */
export const areAtCrossPurposes = (a: Ask, b: Ask): boolean =>
  [a, b].some((one) => asksRecord(one) && asksWillingness(one === a ? b : a));

/** `about` is what the asks are taken to be about, where that is not their own words. */
export function subjectKey(asks: readonly Ask[], about: readonly Ask[] = asks): string {
  const keys = about.map((ask) => {
    const roots = [...new Set(tellingTerms(ask).flatMap(rootOf))];
    return ask.terms.some(isSubject) ? (ORDERED.test(ask.line) ? roots : roots.sort()).join(" ") : ask.line;
  });
  return [...new Set(asks.flatMap(stancesOf)), keys.sort().join("; ")].join(" ");
}

function titleOf(ask: Ask): string {
  const terms = tellingTerms(ask);
  const phrases = phrasesWith(ask, terms);
  if (terms.length === 1 && terms[0]?.topic && !terms[0].topic.detail) return terms[0].topic.name;
  const isPlain = terms.every(({ topic, kind }) => !topic && kind !== "verb") && stancesOf(ask).length === 0;
  return isPlain && phrases.length > 0 ? phrases.join(", ") : ask.text;
}

/** A question's subject. With phrases for what a model found `missing`, the subject is theirs. */
export function subjectOf(question: string, owner: Owner, missing: readonly string[] = []): Subject {
  const asks = readQuestion(question, owner);
  const lacking = missing.flatMap((phrase) => readQuestion(phrase, owner)).filter(({ terms }) => terms.some(isSubject));
  const about = lacking.length > 0 ? lacking : asks;
  const title = (asks.flatMap(stancesOf).length > 0 ? asks : about).map(titleOf).join("; ") || question;
  const short = title.length > LONGEST_TITLE ? `${title.slice(0, LONGEST_TITLE - 1).toWellFormed()}…` : title;
  return { key: subjectKey(asks, about) || foldText(question), title: capitalize(short) };
}

export const gapKey = (question: string, owner: Owner): string => subjectOf(question, owner).key;
