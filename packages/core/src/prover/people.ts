import { AUXILIARIES, CALENDAR, FUNCTION_WORDS, isAdverb, isPast, PREPOSITIONS, type Token } from "../text/index.ts";
import { isOwnersPronoun, NAME, type Persona } from "./persona.ts";
import { isPlural } from "./syntax.ts";
import { KNOWN_VERBS, REFERENCES } from "./words/index.ts";

/** Whether some words bring in somebody whom the owner's pronoun could be taken to mean. */
export type Rival = "none" | "possible" | "likely";

const TRADE = /^(?!(?:check|short|long|wait|play|wish)list).{4,}(?:ist|ician|arian|man|woman|person)$/;
const DOER = /^.{3,}(?:er|or|ant|ee|ess|ian|eur)$/;
const BEFORE_TITLE = /^(?:am|is|was|are|were|been|be|as|became|become|remains?)$/;
const WITHIN_TITLE = /^(?:an?|the|and|not|only)$/;
const NAMED_FOR_PERSON = /^(?:role|job|post|position|title|exam|certificate|certification)s?$/;
const WITHIN_NAME = /^(?:of|and|&|'s|-|\.)$/;

export const isPerson = (key: string): boolean => REFERENCES.people.has(key) || TRADE.test(key);

/** "She is a senior staff nurse" brings in nobody new. */
function isTitle(tokens: readonly Token[], at: number): boolean {
  const governor = tokens
    .slice(Math.max(0, at - 7), at)
    .findLast(
      ({ key }) => BEFORE_TITLE.test(key) || isPast(key) || (FUNCTION_WORDS.has(key) && !WITHIN_TITLE.test(key)),
    );
  return BEFORE_TITLE.test(governor?.key ?? "");
}

/** "A lead designer role", "the Architect exam" and "a 15-person agency" name nobody. */
function describesThing(tokens: readonly Token[], at: number): boolean {
  if (tokens[at - 1]?.key === "-" && tokens[at - 2]?.kind === "figure") return true;
  const after = tokens.slice(at + 1, at + 5);
  const head = after.findIndex(({ key }) => NAMED_FOR_PERSON.test(key));
  const isInName = ({ key, kind }: Token): boolean =>
    /^[()]$/.test(key) || (kind === "word" && !isPast(key) && (key === "of" || !FUNCTION_WORDS.has(key)));
  return head >= 0 && after.slice(0, head).every(isInName);
}

function isPersonNoun(tokens: readonly Token[], at: number, plural: boolean): boolean {
  const key = tokens[at]?.key ?? "";
  const isGroup = plural && (REFERENCES.groups.has(key) || (isPlural(key) && isPerson(key.slice(0, -1))));
  // In "I cook" it is a verb.
  if ((!isGroup && !isPerson(key)) || /^(?:i|we|they)$/.test(tokens[at - 1]?.key ?? "")) return false;
  return !isTitle(tokens, at) && !describesThing(tokens, at);
}

function mayBeName(tokens: readonly Token[], at: number): boolean {
  const [token, next] = [tokens[at], tokens[at + 1]];
  if (!token?.capitalised || token.key === NAME || !/\p{Ll}/u.test(token.text)) return false;
  if (FUNCTION_WORDS.has(token.key) || CALENDAR.has(token.key)) return false;
  if (at > 0 || !next) return true;
  // Any word has a capital at the start, so there a name must act like one.
  if (isPast(token.key) || /^(?:are|were|have)$/.test(next.key)) return false;
  const isVerb = AUXILIARIES.has(next.key) || isPast(next.key) || isAdverb(next.key) || next.key.endsWith("s");
  return next.capitalised || isVerb || KNOWN_VERBS.has(next.key) || /^(?:[,:(]|and|from|in|at)$/.test(next.key);
}

/** Without a list of the world's names, any capitalised word may be a person unless its place says otherwise. */
export function findRival(tokens: readonly Token[], persona: Persona): Rival {
  const plural = isOwnersPronoun("they", persona);
  let rival: Rival = "none";
  let governor = "";
  let inName = false;
  for (const [at, { key }] of tokens.entries()) {
    if (isPersonNoun(tokens, at, plural)) return "likely";
    const isName = mayBeName(tokens, at);
    if (isName && REFERENCES.beforePerson.has(governor)) return "likely";
    if (isName && !REFERENCES.beforeThing.has(governor)) rival = "possible";
    if (!isName && !(inName && WITHIN_NAME.test(key))) governor = key;
    inName = isName;
  }
  return rival;
}

/** Stricter, for telling that "she" in the notes is the owner: a noun that only might be a person counts too. */
export function mentionsNobody(tokens: readonly Token[], persona: Persona): boolean {
  const mayBePerson = ({ key }: Token, at: number): boolean => {
    const before = tokens[at - 1]?.key;
    const isObjectOfMeeting =
      REFERENCES.beforePerson.has(before) && !PREPOSITIONS.has(before) && /^(?:an?|the|1)$/.test(key);
    return (
      isObjectOfMeeting || (DOER.test(key) && !FUNCTION_WORDS.has(key) && !CALENDAR.has(key) && !isTitle(tokens, at))
    );
  };
  return findRival(tokens, persona) === "none" && !tokens.some(mayBePerson);
}
