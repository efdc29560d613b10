import { isPast } from "../../text/index.ts";
import type { Sentence } from "../source.ts";
import { firstBreak, isCurrency, isPlural, mainVerb } from "../syntax.ts";
import { VERBS } from "../words/index.ts";

/** More than one person is likely to train, serve or sell. */
const CROWD = 10_000;

/** Whether the object is money or a crowd: "$20M", "over 2M users". */
function hasLargeObject({ tokens }: Sentence, verb: number): boolean {
  const object = tokens.slice(verb + 1, Math.min(verb + 5, firstBreak(tokens, verb)));
  if (tokens.slice(verb, verb + 7).some(({ key }) => key === "budget")) return false;
  return object.some(({ key }) => isCurrency(key) || Number(key) >= CROWD || /^[\d.]+[kmb]n?$/.test(key));
}

/** "Joined a charity." brings in somebody for the next line to be about. */
function bringsInDoer({ keys, subject, rival }: Sentence): boolean {
  return subject.kind === "other" || rival === "likely" || VERBS.joinings.has(keys[subject.verb]);
}

/**
 * Whether the subject that a line of a CV leaves out could be the employer, a product or another person. "Raised $20M"
 * is what firms say of themselves, and so is any line after "Acme is a consultancy."
 */
export function mayBeAnothersDeed(sentence: Sentence): boolean {
  const { source, index, tokens, keys, subject } = sentence;
  if (subject.kind !== "implied") return false;
  const { heading, sentences, topic } = source;
  const earlier = sentences.slice(0, index);
  if (!heading.isRecord || heading.aboutOthers || source.followsStranger || topic === "firm") return true;
  if (keys.includes("me") || earlier.some((line) => bringsInDoer(line) || hasFirmsBoast(line))) return true;
  const verb = keys[subject.verb] ?? "";
  if (isPlural(verb) && !isPast(verb) && !(heading.namesRole && source.narrated)) return true;
  return hasFirmsBoast(sentence) || (topic === "thing" && VERBS.effects.has(keys[mainVerb(tokens, subject.verb)]));
}

/** A heading with the owner's title claims "Opened a shop" for the owner. Nothing claims "Raised $20M". */
function hasFirmsBoast(sentence: Sentence): boolean {
  const { tokens, keys, subject, source } = sentence;
  if (subject.kind !== "implied") return false;
  const verb = mainVerb(tokens, subject.verb);
  const signs = [
    VERBS.boasts.has(keys[verb]) && keys[verb + 1] !== "as",
    hasLargeObject(sentence, verb),
    !source.heading.namesRole || source.topic === "thing",
  ];
  return signs.filter(Boolean).length > 1;
}
