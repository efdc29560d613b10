import {
  AUXILIARIES,
  FUNCTION_WORDS,
  hidesTense,
  isParticiple,
  isPast,
  isYear,
  PREPOSITIONS,
  SUBORDINATORS,
  type Token,
} from "../../text/index.ts";
import { isPerson } from "../people.ts";
import { NAME } from "../persona.ts";
import { isPlural, mainVerb } from "../syntax.ts";
import { FRAMES, VERBS } from "../words/index.ts";
import { namesOthers, namesRelation } from "./heading-people.ts";

/** One part of a heading path, and how to tell the words that mean the owner. */
export interface Part {
  readonly tokens: readonly Token[];
  readonly keys: readonly string[];
  readonly isOwner: (key: string) => boolean;
  /** It is the title of a page with several sections. */
  readonly headsPage?: boolean;
}

const PLAIN_OPENER = /^(?:about|at|away|outside|off|beyond|on|out)$/;
const ASKED_OF_OWNER =
  /^(?:things |what |jobs |projects )?(?:(?:people|recruiters|employers|clients) (?:often |usually )?ask(?: me)?|(?:i (?:am|get) (?:often )?|frequently )asked|before you ask)(?: about)?$/;
const APPRAISAL =
  /^(?:things|what|where) (?:i am|\S+ is|they are) (?:not |less |most |still )?(?:so |very )?(?:good|great|best|bad|strong(?:est)?|weak(?:e[rs]t?)?|proud(?:est)?)(?: at| of)?$/;
const OFF_DUTY = /^when (?:i am|\S+ is|they are) not (?:at (?:work|(?:my|the) \w+)|\w+ing)$/;
const MANNER = /^(?:how (?:i|\S+) likes? to work|what (?:i am|it is|\S+ is) like to work with(?: me)?)$/;
const OCCASION = /^(?:after an? |before (?:an?|i) |during |between |when (?:things|it|something) |under pressure$)/;
const PAGE_TITLE = /^(?:(?:after|between|around|behind) the|(?:what|where|how|why|who) i) /;
const OWN_TOPIC =
  /^(?:(?:about|on|with|to) )?(?:(?:the|an?|my) )?(?:job|work|role|project|problem|team|client|people)s?$/;
const SPEAKS = /^(?:(?:say|tell|claim|answer|respond)(?:s|ing|ed)?|said|told|repl(?:y|ies|ied)|line|pitch)$/;

export const isQuestion = (keys: readonly string[]): boolean => keys.at(-1) === "?";

/** "What do you tell cold callers?" asks for words, which need not be true. "Can you tell me more?" asks for facts. */
export function asksForWords(keys: readonly string[]): boolean {
  const isSpeech = (key: string, at: number): boolean => SPEAKS.test(key) && !/^(?:me|us)$/.test(keys[at + 1] ?? "");
  return isQuestion(keys) && keys.some(isSpeech);
}

/** "2021 to present", "since 2021" and "2021-". */
export function isCurrent(keys: readonly string[]): boolean {
  const isOpenRange = keys.some(
    (key, at) => key === "-" && isYear(keys[at - 1] ?? "") && !/^\w/.test(keys[at + 1] ?? ""),
  );
  return isOpenRange || keys.some((key) => /^(?:present|current|currently|now|since|today|date|ongoing)$/.test(key));
}

export function hasVerb({ tokens }: Part): boolean {
  return tokens.some(({ key, capitalised }, at) => {
    if (AUXILIARIES.has(key)) return key !== "'s" && !capitalised;
    // "Selected work" has an adjective, and "Handed to Sam" a verb.
    const next = tokens[at + 1];
    // "County mower bid" ends in a noun.
    const isCompound = tokens.slice(1, at).every((word) => !word.capitalised && !FUNCTION_WORDS.has(word.key));
    const isNoun = key === "bit" || (at > 1 && hidesTense(key) && next?.kind !== "word" && isCompound);
    if (isNoun || /^(?:keep|stay)ing$/.test(tokens[at - 1]?.key ?? "")) return false;
    return (
      (isPast(key) || isParticiple(key)) &&
      (next?.kind !== "word" ? !capitalised || at === 0 : FUNCTION_WORDS.has(next.key))
    );
  });
}

export const isAskedOfOwner = (keys: readonly string[]): boolean => ASKED_OF_OWNER.test(keys.join(" "));

/** "Things I am not good at", "When I am not working" and "How I like to work" head facts, not denials or wishes. */
export function headsAdmissions({ keys, isOwner }: Part): boolean {
  const text = keys.join(" ");
  if (MANNER.test(text)) return keys.some((key) => key === "me" || isOwner(key));
  return isOwner(keys[1] ?? "") && (APPRAISAL.test(text) || (OFF_DUTY.test(text) && !mayQuote(keys)));
}

const mayQuote = (keys: readonly string[]): boolean =>
  keys.some(
    (key) => SPEAKS.test(key) || [FRAMES.hearsay, FRAMES.doubt, VERBS.takeClauses].some((list) => list.has(key)),
  );

/** "How I work", "How Ana goes about things" and "Working style". */
export const headsHabits = (part: Part): boolean =>
  FRAMES.habits.foundIn(part.keys) || (part.keys[0] === "how" && isOwnersDoing(part));

/** Among habits, "After a sale" and "When things break" say when. "After the merger" may be yet to come. */
export function namesOccasion({ keys, isOwner }: Part): boolean {
  // "When I disagree" and "How I give feedback" are questions that any worker is asked.
  const isConduct = /^(?:how|when|where|what|in)$/.test(keys[0] ?? "") && FRAMES.conduct.foundIn(keys.slice(-2));
  if (
    mayQuote(keys.filter((key) => key !== "wrong" && key !== "find")) ||
    keys.some((key) => isYear(key) || isPast(key))
  )
    return false;
  if (isConduct && (keys.length <= 3 || isOwner(keys[1] ?? "") || keys[1] === "things")) return true;
  const words = keys.map((key) => (isOwner(key) ? "i" : key)).join(" ");
  return OCCASION.test(words) || (/^(?:what|where|how) i /.test(words) && VERBS.needs.has(keys[2]));
}

/**
 * Owners give whole pages fanciful titles: "After the bell", "Work I can talk about". Such a title is trusted
 * over several sections, unless it speaks of words or of somebody else.
 */
function isOwnPage(part: Part): boolean {
  const { keys, isOwner } = part;
  if (!part.headsPage || mayQuote(keys) || namesOthers(part)) return false;
  const words = keys.map((key) => (isOwner(key) ? "i" : key));
  return PAGE_TITLE.test(words.join(" ")) || (words[1] === "i" && (FRAMES.work.has(keys[0]) || keys[0] === "things"));
}

/** "Common questions" and "Things people ask me" say nothing of whom the answers are about. */
export function headsAnswers({ keys }: Part): boolean {
  return keys.includes("questions") || isAskedOfOwner(keys);
}

/** "After hours" and "With clients" name a part of life. "After graduation" and "With funding" may be yet to come. */
function namesSetting({ keys }: Part): boolean {
  const [opener, ...rest] = keys.filter((key) => !/^(?:the|my|-)$/.test(key));
  const [noun = ""] = rest;
  if (opener === "with") return rest.length === 1 && isPlural(noun) && isPerson(noun.slice(0, -1));
  return /^(?:after|around|for|in)$/.test(opener ?? "") && FRAMES.leisure.has(rest.join(" "));
}

/** A name or a noun phrase: "Skills", "Cook at The Anchor". */
export function isLabel(part: Part): boolean {
  const { keys, isOwner } = part;
  const opensPlainly = !PREPOSITIONS.has(keys[0]) || PLAIN_OPENER.test(keys[0] ?? "") || keys[1] === "brief";
  const isClause = keys.some(
    (key) =>
      (SUBORDINATORS.has(key) && (key !== "so" || keys.at(-1) !== "far")) ||
      (key !== NAME && /^(?:i|you|s?he|they)$/.test(key) && isOwner(key)),
  );
  return opensPlainly && !isClause && !hasVerb(part) && !namesRelation(part) && !FRAMES.reporting.has(keys.at(-1));
}

/** "How I work" and "What I am studying": the owner does something, and nothing follows that could turn it round. */
export function isOwnersDoing({ tokens, keys, isOwner }: Part): boolean {
  const subject = keys.findIndex(isOwner);
  if (subject < 1 || subject > 2 || PREPOSITIONS.has(keys[0]) || /^(?:when|once|if|while)$/.test(keys[0] ?? ""))
    return false;
  const verb = mainVerb(tokens, subject + 1);
  const key = keys[verb] ?? "";
  const isDoing = VERBS.deeds.has(key) || VERBS.habits.has(key) || key.endsWith("ing");
  if (isDoing && keys[0] === "how" && OWN_TOPIC.test(keys.slice(verb + 1).join(" "))) return true;
  return (
    isDoing &&
    keys.slice(verb + 1).every((word) => /^(?:on|with|for|in|at|about|now|it|things|here|best|:)$/.test(word))
  );
}

/** Whether a heading has one of the few shapes known to leave the sentences below it meaning what they say. */
export function isPlain(part: Part, parent: Part | undefined): boolean {
  if (isOwnPage(part) || (parent && headsHabits(parent) && namesOccasion(part))) return true;
  return isQuestion(part.keys) || headsAnswers(part) || namesSetting(part) || isLabel(part) || isOwnersDoing(part);
}

export function headsOwnNotes({ keys, isOwner }: Part): boolean {
  return keys.some(isOwner) || FRAMES.ownNotes.foundIn(keys) || FRAMES.record.foundIn(keys);
}

/** A label with no sign that it heads the owner's own notes. With no heading above it, it may head any text at all. */
export function isBareLabel(part: Part): boolean {
  return !headsOwnNotes(part) && !namesWork(part) && !isQuestion(part.keys) && isLabel(part);
}

/** A heading that is known to head the owner's own notes, so that the ones below it name jobs, projects or topics. */
export function isSection(part: Part): boolean {
  const { keys } = part;
  const isSetting = namesSetting(part) || PLAIN_OPENER.test(keys[0] ?? "");
  return headsOwnNotes(part) || FRAMES.work.foundIn(keys) || isSetting || isOwnPage(part);
}

export const listsJobs = (part: Part | undefined): boolean => FRAMES.jobs.foundIn(part?.keys ?? []);

export function namesWork({ keys }: Part): boolean {
  if (isQuestion(keys) || keys[0] === "how") return false;
  return FRAMES.work.foundIn(keys) || keys.some(isYear) || keys.includes("at");
}
