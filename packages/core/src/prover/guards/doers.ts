import { isCurrency, isPast } from "../../text/index.ts";
import type { Sentence } from "../source.ts";
import { firstBreak, isPlural, mainVerb, opensObject } from "../syntax.ts";
import { FRAMES, KNOWN_VERBS, VERBS } from "../words/index.ts";

/** More than one person is likely to train, serve or sell. */
const CROWD = 10_000;
const MADE_A_THING = /^(?:I )?\p{L}+ an? /u;

/** A verb that is known to be a person's work. */
const isPersons = (verb = ""): boolean =>
  VERBS.deeds.has(verb) || VERBS.crafts.has(verb) || (VERBS.neverNouns.has(verb) && !isPast(verb));

/** Whether the object is money or a crowd: "$20M", "over 2M users". A budget is a person's charge. */
function hasLargeObject({ tokens, keys }: Sentence, verb: number): boolean {
  if (keys.slice(verb, verb + 7).includes("budget")) return false;
  const object = keys.slice(verb + 1, Math.min(verb + 5, firstBreak(tokens, verb)));
  return object.some((key) => isCurrency(key) || Number(key) >= CROWD || /^(?:[\d.]+[kmb]n?|[mb]illion)$/.test(key));
}

/**
 * Any two signs make a line the firm's: a verb that firms boast with, a firm's scale, and no title that claims the
 * lines for the owner. So "Opened a shop" is the owner's under "Manager, Acme", and "Raised $20M" never is.
 */
function isBoast(sentence: Sentence): boolean {
  const { tokens, keys, subject, source } = sentence;
  // No firm does a thing "personally".
  if (subject.kind !== "implied" || keys[0] === "personally") return false;
  const verb = mainVerb(tokens, subject.verb);
  const isOutput =
    VERBS.outputs.has(keys[verb]) &&
    tokens[verb + 1]?.kind === "figure" &&
    !FRAMES.sessions.foundIn(keys.slice(verb + 2, verb + 4));
  const signs = [
    isOutput || !isPersons(keys[verb]) || (VERBS.boasts.has(keys[verb]) && keys[verb + 1] !== "as"),
    hasLargeObject(sentence, verb),
    !(source.heading.namesRole || source.followsTitle) || source.topic === "thing",
  ];
  return signs.filter(Boolean).length > 1;
}

/** "Joined a charity." brings in somebody for the next line to be about. */
function bringsInDoer(line: Sentence): boolean {
  const { keys, subject, rival } = line;
  return subject.kind === "other" || rival === "likely" || VERBS.joinings.has(keys[subject.verb]) || isBoast(line);
}

/** Where the owner says "I", a line such as "Holds an MBA." shows that the passage describes somebody else. */
function isThirdPerson({ keys: [first], tokens }: Sentence): boolean {
  return isPlural(first) && KNOWN_VERBS.has(first) && (opensObject(tokens, 1) || tokens[1]?.capitalised === true);
}

/** After "Built a bot.", what "Diagnosed 400 patients." may be the bot. */
function followsThing({ source, index }: Sentence): boolean {
  const before = source.sentences[index - 1] ?? (source.heading.namesRole ? undefined : source.before);
  return source.topic === "thing" || MADE_A_THING.test(before?.text ?? "");
}

/**
 * Whether the subject that a line of a CV leaves out could be the employer, a product or another person. After "Acme is
 * a consultancy." any line could, and so could one that has the owner in another place: "Published my report."
 */
export function mayBeAnothersDeed(sentence: Sentence): boolean {
  const { source, index, tokens, keys, subject } = sentence;
  if (subject.kind !== "implied") return false;
  const { heading, sentences } = source;
  if (!heading.isRecord || heading.aboutOthers || source.followsStranger || source.topic === "firm") return true;
  const main = mainVerb(tokens, subject.verb);
  const hasOwner = keys[main + 1] === "my" || tokens.some(({ key, quoted }) => !quoted && /^(?:i|me)$/.test(key));
  if (hasOwner || isBoast(sentence) || sentences.slice(0, index).some(bringsInDoer)) return true;
  const verb = keys[subject.verb] ?? "";
  if ((isPlural(verb) || sentences.some(isThirdPerson)) && !(heading.namesRole && source.narrated)) return true;
  if (isPersons(keys[main])) return VERBS.effects.has(keys[main]) && followsThing(sentence);
  // Any other verb may be a thing's ("Survived a 9-metre drop"), unless a job title claims the line.
  return !(heading.isJob || source.followsTitle) || followsThing(sentence);
}
