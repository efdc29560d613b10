import { entriesOf, memoizeWords, phraseMatcher, stemOf, tokensOf, wordList, wordTokensOf } from "../text/index.ts";
import { cues, exceptions, headings, joiners, slots } from "./wording.json";

/** A list of wording.json. */
export type Cue = keyof typeof cues;
/** What a part of a posting is about. `role` is its summary, and `other` is the company, benefits or how to apply. */
export type Section = keyof typeof headings;

const matcherOf = memoizeWords((cue) =>
  phraseMatcher({ cue: cues[cue as Cue], except: exceptions[cue as keyof typeof exceptions] ?? [] }, { slots }),
);
const HEADINGS = phraseMatcher(headings, { slots });
const NAMED_FOR_EMPLOYER = /^(?:About|ABOUT|Why|WHY|Life at|Working at)(?: [A-Z&][\w&.'-]*){1,4}[:?]?$/;
const VERB_STEMS = new Set(entriesOf(slots.verb).map((verb) => stemOf(verb)));
const JOINERS = wordList(joiners);
/** One text is tried against many cues in turn. */
let last = { text: "", tokens: tokensOf("") };

/** Where a text has a cue's phrases, in characters. */
export function spansOf(cue: Cue, text: string): { start: number; end: number }[] {
  if (text !== last.text) last = { text, tokens: tokensOf(text) };
  const { tokens } = last;
  const found = matcherOf(cue).find(tokens);
  return found.flatMap(({ label, from, to }) =>
    label === "cue" ? { start: tokens[from]?.start ?? 0, end: tokens[to - 1]?.end ?? 0 } : [],
  );
}

export const has = (cue: Cue, text: string): boolean => spansOf(cue, text).length > 0;
export const opensWith = (cue: Cue, text: string): boolean => spansOf(cue, text)[0]?.start === 0;
/** The text with a cue's phrases blanked out, so that every other word keeps its place. */
export const without = (cue: Cue, text: string): string =>
  spansOf(cue, text).reduce((rest, { start, end }) => rest.slice(0, start).padEnd(end, ",") + rest.slice(end), text);

/** Whether a line opens by naming work: "Manage the budget", though not "Management" or "Manager". */
export function opensWithDuty(text: string): boolean {
  const word = /^(?:you(?:'ll| will) |to )?(?:also |line-|\w+ly )?((?:co-)?[a-z]+)/i.exec(text)?.[1] ?? "";
  return (
    VERB_STEMS.has(stemOf(word.toLowerCase())) && !/(?:ion|ement|[ae]nce|tive|al|(?:g|gn|p|ct|at)[eo]r)s?$/.test(word)
  );
}

/** The section that these exact words head, in any posting. */
export function knownHeading(line: string): Section | undefined {
  if (line.length > 80) return undefined;
  const words = wordTokensOf(line.replace(/ ?\([^()]*\)/, ""));
  const [longest] = HEADINGS.at(words, 0);
  if (longest?.to === words.length && !/: ./.test(line)) return longest.label;
  return NAMED_FOR_EMPLOYER.test(line) ? "other" : undefined;
}

/** Whether a line is one of a posting's particulars, such as "Location: Leeds" or "Remote (US)". */
export const isField = (line: string): boolean =>
  /^,+ ?:/.test(without("field", line)) || /^[ ,/]+(?:\(.*\))?$/.test(without("terms", line));

/** Whether a phrase must go on after this text, as it must after "of" or a comma. */
export const endsUnfinished = (text: string): boolean =>
  JOINERS.has(/\S*(?= ?$)/.exec(text.slice(-20))?.[0]) || /[,(/] ?$/.test(text.slice(-2));

export const namesSkill = (text: string): boolean => has("skill", text) || /\bexperience \w+ing\b/i.test(text);
/** Whether text names work or a skill. "Run the payroll" and "knowledge of pensions" are neither pay nor a perk. */
export const namesWork = (text: string): boolean => opensWithDuty(text) || namesSkill(text);
export const isPerk = (text: string): boolean =>
  (has("perk", text) || opensWith("perkOpening", text)) && !namesWork(text);
export const addressesApplicant = (text: string): boolean => has("addresses", text) || /^you [a-z]/i.test(text);

/** Whether text asks for something in so many words, as it must where no heading does it. */
export function demands(text: string): boolean {
  // A duty in the present tense needs a job title to tell it from talk of the employer: "The Registrar oversees".
  const stated = /(?:^|, )the (?:\w+ ){0,3}?\w{3,}(?:[aeo]r|ist|ant|ian|ive) ([a-z]+s)\b/i.exec(text)?.[1] ?? "";
  const opens = opensWith("quality", text) || opensWith("assigns", text) || opensWithDuty(stated);
  return opens || has("demand", text) || namesSkill(text);
}
