import { CONJUNCTIONS, FUNCTION_WORDS, isPast, isYear, PREPOSITIONS, type Token } from "../../text/index.ts";
import { isOwnersPronoun, NAME, type Persona } from "../persona.ts";
import { isPastDeed, type Sentence } from "../source.ts";
import { firstBreak, isPlural, mainVerb } from "../syntax.ts";
import { REFERENCES, VERBS } from "../words/index.ts";

/** "That" points back in "Sam led that work", and not in "the tool that failed" or "Sam said that it failed". */
function isPointingThat(tokens: readonly Token[], at: number, verb: number): boolean {
  const before = tokens[at - 1];
  if (!before || before.kind === "mark" || at === tokens.length - 1) return true;
  if (VERBS.takeClauses.has(before.key)) return !FUNCTION_WORDS.has(tokens[at + 1]?.key);
  const followsVerb = at === verb + 1 || isPast(before.key) || before.key.endsWith("ing");
  return followsVerb || PREPOSITIONS.has(before.key) || CONJUNCTIONS.has(before.key);
}

/** The figure stands for a noun in "I have done two so far". */
function lacksNoun(tokens: readonly Token[], at: number): boolean {
  const next = tokens[at + 1];
  if (tokens[at]?.kind !== "figure") return false;
  if (!next || next.kind === "mark") return !/^[-%+]$/.test(next?.key ?? "");
  return FUNCTION_WORDS.has(next.key) && !/^(?:of|to|or|more)$/.test(next.key);
}

/** "Their" has its noun close by in "tenants in their homes". */
export function followsPlural(keys: readonly string[], at: number): boolean {
  return keys.slice(Math.max(0, at - 3), at).some((word) => isPlural(word) || word === "people");
}

/** Words on the list of pointers that point nowhere here: "too long", "both A and B", "tenants in their homes". */
function isSelfContained(keys: readonly string[], at: number): boolean {
  const [key, next = ","] = [keys[at], keys[at + 1]];
  if (key === "too") return /\w/.test(next) && (!FUNCTION_WORDS.has(next) || /^(?:much|many|often|soon)$/.test(next));
  if (key === "there") return at === 0 && /^(?:is|are)$/.test(next);
  if (key === "other") return /^\d+$/.test(keys[at - 1] ?? "");
  if (key === "above") return /\d|\p{Sc}/u.test(next);
  if (key === "it")
    return /^(?:if|unless)$/.test(keys[at - 1] ?? "") && keys.slice(0, at).some((word) => /^an?$/.test(word));
  if (key === "these") return next === "days";
  if (key === "their") return followsPlural(keys, at);
  if (key === "then") return at > 3 && /^(?:,|and)$/.test(keys[at - 1] ?? "");
  const partner = { both: "and", either: "or", neither: "nor" }[key ?? ""];
  return (
    partner !== undefined &&
    (!PREPOSITIONS.has(next) || PREPOSITIONS.has(keys[at + 3])) &&
    keys.slice(at + 2, at + 5).includes(partner)
  );
}

export function pointsBack(
  { tokens, subject, ownerUntil, index }: Pick<Sentence, "tokens" | "subject" | "ownerUntil" | "index">,
  persona: Persona,
): boolean {
  const verb = subject.kind === "other" ? -1 : mainVerb(tokens, subject.verb);
  // In a passage's first sentence, a pronoun past the first clause has its noun in that clause.
  const reach = index === 0 ? firstBreak(tokens, verb) : tokens.length;
  const keys = tokens.map(({ key, quoted, capitalised }, at) =>
    quoted || (capitalised && at > 0 && key !== NAME) ? "" : key,
  );
  const words = keys.slice(0, reach).map((key, at) => (isSelfContained(keys, at) ? "" : key));
  // Once the sentence has its owner, a later "she" is either the owner or somebody it has brought in itself.
  const named = ownerUntil >= 0 ? ownerUntil : keys.indexOf(NAME);
  const meansOwner = (key: string, at: number): boolean =>
    isOwnersPronoun(key, persona) && (at <= ownerUntil || (named >= 0 && named < at && !key.startsWith("the")));
  return (
    REFERENCES.openers.has(keys[0]) ||
    REFERENCES.pointers.foundIn(words) ||
    lacksNoun(tokens, verb + 1) ||
    words.some((key, at) =>
      key === "that" ? isPointingThat(tokens, at, verb) : REFERENCES.pronouns.has(key) && !meansOwner(key, at),
    )
  );
}

/** Whether a sentence, read without the one before it, could be taken to be about something else. */
export function leansOnPrevious(sentence: Sentence): boolean {
  return sentence.pointsBack || (sentence.index > 0 && sentence.subject.kind === "other");
}

export function directlyFollows(sentence: Sentence, previous: Sentence): boolean {
  if (sentence.index > 0) return previous.source === sentence.source && previous.index === sentence.index - 1;
  return previous.source.evidence === sentence.source.before && previous === previous.source.sentences.at(-1);
}

/** Whatever is not about the owner is quoted in its own place, so a draft that passes over it loses no thread. */
export function skipsOnlyCaveats({ source, index, keys, pointsBack }: Sentence, previous: Sentence): boolean {
  if (previous.source !== source || previous.index >= index || pointsBack || keys[0] === "the") return false;
  return source.sentences.slice(previous.index + 1, index).every(({ subject }) => subject.kind === "other");
}

/** "It cut costs" is proved only straight after the sentence that it follows in the notes. */
export function keepsAntecedent(sentence: Sentence, previous: Sentence | undefined): boolean {
  if (!previous) return !sentence.pointsBack;
  if (directlyFollows(sentence, previous)) return true;
  const { index, keys, source } = sentence;
  // A later step of one story would be taken for the next step of another: "She cut costs."
  const continuesStory = index > 0 && isPastDeed(sentence) && isPastDeed(previous) && !keys.some(isYear);
  const isSibling = previous.source !== source && previous.source.evidence.heading === source.evidence.heading;
  const skipsItsThing = keys[0] === "the" && isSibling && previous.source.evidence !== source.before;
  return !leansOnPrevious(sentence) && !continuesStory && !skipsItsThing;
}
