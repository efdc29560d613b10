import { FUNCTION_WORDS, isYear, MONTHS, type Token, wordsOf } from "../../text/index.ts";
import type { Part } from "../guards/heading-shapes.ts";
import { isPerson } from "../people.ts";
import type { Sentence } from "../source.ts";
import { literal, oneOf, type Slot, type Wording } from "../wording.ts";
import { FRAMES } from "../words/index.ts";

const WITHIN_DATES = /^(?:[-(),]|to|present|now|date)$/;
const WITHIN_NAME = /^(?:&|and|of|for|'s)$/;
const OWN_SETTING = /^(?:at|as|my|while|when|during)$/;

const isDate = ({ key }: Token): boolean => isYear(key) || MONTHS.has(key) || WITHIN_DATES.test(key);

/** The employer in "Experience > Cook, The Anchor (2019–2021)". Without dates, "Salesforce" may as well be a skill. */
export function findEmployer(parts: readonly Part[]): readonly Token[] | undefined {
  const [section, job] = parts.slice(-2);
  if (!section || !job || !FRAMES.jobs.has(section.keys.at(-1)) || !job.keys.some(isYear)) return undefined;
  if (parts.some(({ keys }) => FRAMES.outsideJob.foundIn(keys) || FRAMES.outsiders.foundIn(keys))) return undefined;
  const title = job.tokens.slice(0, job.tokens.findLastIndex((token) => !isDate(token)) + 1);
  const divider = title.findIndex(({ key }) => key === "," || key === "at");
  const [role, name] = [title.slice(0, Math.max(0, divider)), title.slice(divider + 1)];
  const isRole = (words: readonly Token[]): boolean => words.some(({ key }) => isPerson(key));
  const hasRole = isRole(role.slice(-1)) && !role.some(({ key }) => FUNCTION_WORDS.has(key));
  // In title case, "Life After Acme" and "Competing With Acme" are all capitals too.
  const isName = name.every(
    ({ key, capitalised }) => WITHIN_NAME.test(key) || (capitalised && (key === "the" || !FUNCTION_WORDS.has(key))),
  );
  const isAlone = divider < 0 && !name.some(({ key }) => key === "for" || key.endsWith("ing"));
  return name[0]?.capitalised && isName && !isRole(name) && (hasRole || isAlone) ? name : undefined;
}

/** A line of a CV may open with the employer that it stands under, unless anything near it speaks of another setting. */
export function nameEmployer(sentence: Sentence, slots: readonly Slot[][]): Wording[] {
  const { tokens, keys, subject, source } = sentence;
  const { employer } = source.heading;
  if (!employer || subject.kind !== "implied" || source.sentences.length > 1) return [];
  const namesOther = (key: string, at: number): boolean =>
    /^(?:for|from|with)$/.test(key) && !!tokens[at + 1]?.capitalised;
  const hasOwnSetting = keys.some((key, at) => OWN_SETTING.test(key) || isYear(key) || namesOther(key, at));
  const leavesJob = [...source.above, source.evidence].some(({ text }) => FRAMES.outsideJob.foundIn(wordsOf(text)));
  if (hasOwnSetting || leavesJob) return [];
  // The verb loses the capital that it had at the start of the line.
  const line = slots.flat().map((slot, at) => (at === 1 && slot.kind === "literal" ? oneOf(slot.token.key) : slot));
  const opening = [oneOf("at"), ...employer.map(literal), oneOf(",", "")];
  return [{ sentence, slots: [...opening, ...line], simple: false, placed: true }];
}
