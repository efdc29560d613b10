import { HEADING_SEPARATOR } from "../../notes/names.ts";
import type { Evidence } from "../../notes/types.ts";
import { isPast, keysOf, splitSentences, type Token, tokenize, wordsOf } from "../../text/index.ts";
import { findRival, isPerson } from "../people.ts";
import { type Persona, tokenizeFor } from "../persona.ts";
import { findSubject } from "../read-sentences.ts";
import type { Source } from "../source.ts";
import { looksFinite, verbAfter } from "../syntax.ts";
import { FRAMES, REFERENCES } from "../words/index.ts";

/** Over how many passages a person who was brought in, or a correction, may still bear on a line. */
const REACH = 8;
const LONGEST_DISCLAIMER = 120;
const LONGEST_BLURB = 600;

/** "Sam was my deputy." does. A job title does not, and nor does the employer that the heading names. */
function opensWithStranger({ text, heading }: Evidence, persona: Persona): boolean {
  const tokens = tokenizeFor(splitSentences(text.slice(0, 400))[0] ?? "", persona);
  if (findSubject(tokens, persona, tokens.length).kind !== "other") return false;
  const opening = tokens.slice(0, 6);
  const subject = opening.slice(0, 3).map(({ key }) => key);
  if (subject.some(REFERENCES.groups.has)) return true;
  const hasVerb = tokens.some((_, at) => looksFinite(tokens, at));
  if (!hasVerb && subject.some(REFERENCES.people.has) && !opening.some(({ key }) => key === "my" || key === ":"))
    return false;
  const rival = findRival(opening, { ...persona, pronouns: [] });
  return rival === "likely" || (rival === "possible" && !heading.includes(opening[0]?.text ?? ""));
}

/** "Executive Sous Chef, banquets." */
function isJobTitle(tokens: readonly Token[]): boolean {
  const keys = keysOf(tokens);
  return (
    keys.slice(0, 4).some(isPerson) && !keys.some((key, at) => REFERENCES.firms.has(key) || looksFinite(tokens, at))
  );
}

/** What a line with no subject would go on about, if it came next. A further line of a CV leaves that as it was. */
function topicOf({ text, heading }: Evidence, persona: Persona): Source["topic"] | undefined {
  const lines = splitSentences(text.slice(0, LONGEST_BLURB)).map((line) => tokenizeFor(line, persona));
  const [tokens = []] = lines;
  if (lines.some((line) => findSubject(line, persona, line.length).kind === "owner")) return "owner";
  // "Acme hired me" leads on to what the owner did there.
  if (tokens.some(({ key }, at) => key === "me" && isPast(tokens[at - 1]?.key ?? ""))) return "owner";
  const keys = keysOf(tokens);
  if (findSubject(tokens, persona, -1).kind === "implied" && keys[0] !== "founded") return undefined;
  const opener = tokens.find(({ key }) => key !== "the");
  const hasVerb = tokens.some((_, at) => looksFinite(tokens, at));
  if (isJobTitle(tokens)) return "owner";
  const isNamed = opener?.capitalised && hasVerb && heading.includes(opener.text);
  if (isNamed || REFERENCES.firms.foundIn(keys.slice(0, hasVerb ? 3 : undefined))) return "firm";
  return isPast(keys[verbAfter(tokens, 0)] ?? "") || keys[0] === "we" ? undefined : "thing";
}

function isDisclaimer({ text }: Evidence): boolean {
  return text.length <= LONGEST_DISCLAIMER && FRAMES.doubt.foundIn(wordsOf(text));
}

/** "That was hogwash." can only be about the passage before it. */
function isComment({ text }: Evidence): boolean {
  return (
    text.length <= LONGEST_DISCLAIMER && /^(?:That|This|(?:All|None) of (?:that|this|it))(?: is| was|['’]s) /.test(text)
  );
}

/** A section such as "Erratum" may take back anything that came before it. */
function headsCorrection({ heading }: Evidence): boolean {
  return FRAMES.errata.foundIn(wordsOf(heading.split(HEADING_SEPARATOR).at(-1) ?? ""));
}

/** What the passages near one do to it. */
export function readNeighbours(
  evidence: readonly Evidence[],
  place: number,
  persona: Persona,
): Pick<Source, "above" | "before" | "doubtedNearby" | "followsStranger" | "followsTitle" | "topic"> {
  const siblings = (from: number, to: number): Evidence[] =>
    evidence.slice(Math.max(0, from), to).filter(({ heading }) => heading === evidence[place]?.heading);
  const above = siblings(place - REACH, place);
  const below = siblings(place + 1, place + 2);
  let topic: Source["topic"] | undefined;
  for (const other of above.toReversed()) topic ??= topicOf(other, persona);
  return {
    above,
    followsTitle: isJobTitle(tokenize(/^[^.]{0,80}/.exec(above[0]?.text ?? "")?.[0] ?? "")),
    topic: topic ?? "owner",
    before: siblings(place - 1, place)[0],
    doubtedNearby:
      [...above, ...below].some(isDisclaimer) ||
      below.some(isComment) ||
      above.some(({ text }) => text.endsWith(":")) ||
      evidence.slice(place + 1, place + 1 + REACH).some(headsCorrection),
    followsStranger: [above[0], above.at(-1)].some((other) => other && opensWithStranger(other, persona)),
  };
}
