import {
  AUXILIARIES,
  FUNCTION_WORDS,
  hidesTense,
  isParticiple,
  isPast,
  keysOf,
  PREPOSITIONS,
  SUBORDINATORS,
  type Token,
} from "../../text/index.ts";
import { isPerson } from "../people.ts";
import { NAME } from "../persona.ts";
import { isPlural, isYear, mainVerb } from "../syntax.ts";
import { FRAMES, REFERENCES, VERBS } from "../words/index.ts";

/** One part of a heading path, and how to tell the words that mean the owner. */
export interface Part {
  readonly tokens: readonly Token[];
  readonly keys: readonly string[];
  readonly isOwner: (key: string) => boolean;
  /** It is the title of a page with several sections. */
  readonly headsPage?: boolean;
}

const POSSESSIVE = /^(?:my|his|her|their)$/;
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

function hasVerb({ tokens }: Part): boolean {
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

function namesRelation({ keys }: Part): boolean {
  return keys.some((key, at) => {
    const isSomebodys = POSSESSIVE.test(key) || (key === "the" && keys[at - 1] === "of");
    return isSomebodys && keys.slice(at + 1, at + 3).some(REFERENCES.people.has);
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
const headsHabits = (part: Part): boolean =>
  FRAMES.habits.foundIn(part.keys) || (part.keys[0] === "how" && isOwnersDoing(part));

/** Among habits, "After a sale" and "When things break" say when. "After the merger" may be yet to come. */
function namesOccasion({ keys, isOwner }: Part): boolean {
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
function headsAnswers({ keys }: Part): boolean {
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

/** The capitalised words that open a heading, unless they are a known kind of section. */
export function openingName(part: Part): readonly Token[] {
  const end = part.tokens.findIndex(({ key, capitalised }) => !capitalised || key === NAME || FUNCTION_WORDS.has(key));
  const name = part.tokens.slice(0, end < 0 ? undefined : end);
  const next = part.tokens[name.length];
  const isWhole = next?.kind !== "word" || next.key === "the";
  return isWhole && !isSection({ ...part, keys: keysOf(name) }) ? name : [];
}

/** A heading that is known to head the owner's own notes, so that the ones below it name jobs, projects or topics. */
export function isSection(part: Part): boolean {
  const { keys } = part;
  const isSetting = namesSetting(part) || PLAIN_OPENER.test(keys[0] ?? "");
  return headsOwnNotes(part) || FRAMES.work.foundIn(keys) || isSetting || isOwnPage(part);
}

export const listsJobs = (part: Part | undefined): boolean => FRAMES.jobs.foundIn(part?.keys ?? []);

/**
 * "Participant 4" and "Priya, farrier" may be who says "I" below. No list has every trade, so this goes by shape and
 * place: a name with a description, or any unknown label inside a project. In a list of jobs it is the owner's title.
 */
export function namesSpeaker(part: Part, at: number, parts: readonly Part[]): boolean {
  const { tokens, keys } = part;
  const parent = parts[at - 1];
  if (isQuestion(keys) || keys.includes(NAME) || listsJobs(parent)) return false;
  if (parent && keys.some(part.isOwner) && headsHabits(parent) && namesOccasion(part)) return false;
  const isDated = keys.some(isYear);
  if (!isDated && at === parts.length - 1 && keys.some((key, i) => isPerson(key) && tokens[i + 1]?.kind !== "word"))
    return true;
  if (!parent || isSection(part) || FRAMES.stages.foundIn(keys) || keys.at(-1) === ":") return false;
  const name = openingName(part);
  if (name.length > 0 && !isDated && /^(?:[,(—-]|the)$/.test(keys[name.length] ?? "")) return true;
  if (isSection(parent) || isOwnersDoing(parent)) return false;
  const isTopSection = at === 1 || parts[at - 2]?.keys.includes(NAME);
  return !isTopSection || (!isDated && (name.length > 1 || /^an?$/.test(keys[0] ?? "")));
}

/** "Sam's part" and "the manager's duties", but not "St Mary's Hospital". */
function hasPossessor({ tokens, keys }: Part, at: number): boolean {
  if (keys[at + 1] !== "'s" || keys[at] === NAME) return false;
  const isPlace = keys[at - 1] === "st" || keys[at - 2] === "st" || keys.some(isYear);
  return REFERENCES.people.has(keys[at]) || (tokens[at + 2]?.kind === "word" && !isPlace);
}

/** "What about trade shows?" is put to the owner. "What about Sam?" and "What about the old owners?" may not be. */
function asksOfTopic({ tokens, keys }: Part): boolean {
  const isBare = ({ key, capitalised }: Token): boolean =>
    !capitalised && !FUNCTION_WORDS.has(key) && !FRAMES.others.has(key) && !/(?:er|or|ist)s?$/.test(key);
  const topic = tokens.slice(2, -1);
  return (
    isQuestion(keys) &&
    keys[1] === "about" &&
    topic.every(isBare) &&
    !topic.some(({ key }) => isPerson(key.replace(/s$/, "")))
  );
}

/** "My team", "Sam's part" and "What Sam did". */
export function namesOthers(part: Part): boolean {
  const { keys, isOwner } = part;
  if (headsAnswers(part) || asksOfTopic(part) || headsAdmissions(part)) return false;
  const isClause = hasVerb(part) || /^(?:what|how|things|where|why|who|when)$/.test(keys[0] ?? "");
  const namesPerson = keys.some(
    (key, at) => hasPossessor(part, at) || (/^(?:s?he|they|his|her|their)$/.test(key) && !isOwner(key)),
  );
  return (isClause && !keys.some(isOwner)) || namesPerson || namesRelation(part) || FRAMES.others.foundIn(keys);
}

/** Two capitalised words that mean nothing else. */
export function mayBePerson({ tokens, keys }: Part): boolean {
  const lists = [FRAMES.work, FRAMES.record, REFERENCES.people, FUNCTION_WORDS];
  const isName = ({ key, capitalised }: Token): boolean =>
    capitalised && key !== NAME && !lists.some((list) => list.has(key));
  return keys.length >= 2 && tokens.slice(0, 2).every(isName) && !tokens[2]?.capitalised;
}

export function namesWork({ keys }: Part): boolean {
  if (isQuestion(keys) || keys[0] === "how") return false;
  return FRAMES.work.foundIn(keys) || keys.some(isYear) || keys.includes("at");
}
