// Whether a heading puts somebody other than the owner behind the sentences below it.
import { FUNCTION_WORDS, isYear, keysOf, type Token } from "../../text/index.ts";
import { isPerson } from "../people.ts";
import { NAME } from "../persona.ts";
import { FRAMES, REFERENCES } from "../words/index.ts";
import {
  hasVerb,
  headsAdmissions,
  headsAnswers,
  headsHabits,
  isOwnersDoing,
  isQuestion,
  isSection,
  listsJobs,
  namesOccasion,
  type Part,
} from "./heading-shapes.ts";

const POSSESSIVE = /^(?:my|his|her|their)$/;

export function namesRelation({ keys }: Part): boolean {
  return keys.some((key, at) => {
    const isSomebodys = POSSESSIVE.test(key) || (key === "the" && keys[at - 1] === "of");
    return isSomebodys && keys.slice(at + 1, at + 3).some(REFERENCES.people.has);
  });
}

/** The capitalised words that open a heading, unless they are a known kind of section. */
export function openingName(part: Part): readonly Token[] {
  const end = part.tokens.findIndex(({ key, capitalised }) => !capitalised || key === NAME || FUNCTION_WORDS.has(key));
  const name = part.tokens.slice(0, end < 0 ? undefined : end);
  const next = part.tokens[name.length];
  const isWhole = next?.kind !== "word" || next.key === "the";
  return isWhole && !isSection({ ...part, keys: keysOf(name) }) ? name : [];
}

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
