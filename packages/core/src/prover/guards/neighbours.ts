import type { Evidence } from "../../notes/types.ts";
import { splitSentences, wordsOf } from "../../text/index.ts";
import { findRival } from "../people.ts";
import { type Persona, tokenizeFor } from "../persona.ts";
import { findSubject } from "../read-sentences.ts";
import type { Source } from "../source.ts";
import { looksFinite } from "../syntax.ts";
import { FRAMES, REFERENCES } from "../words/index.ts";

/** How many passages back a line may still be about the person who was brought in above it. */
const LOOK_BACK = 8;
const LONGEST_DISCLAIMER = 120;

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

function isDisclaimer({ text }: Evidence): boolean {
  return text.length <= LONGEST_DISCLAIMER && FRAMES.doubt.foundIn(wordsOf(text));
}

/** What the passages near one, under the same heading, do to it. */
export function readNeighbours(
  evidence: readonly Evidence[],
  place: number,
  persona: Persona,
): Pick<Source, "above" | "before" | "doubtedNearby" | "followsStranger"> {
  const siblings = (from: number, to: number): Evidence[] =>
    evidence.slice(Math.max(0, from), to).filter(({ heading }) => heading === evidence[place]?.heading);
  const above = siblings(place - LOOK_BACK, place);
  return {
    above,
    before: siblings(place - 1, place)[0],
    doubtedNearby:
      [...above, ...siblings(place + 1, place + 2)].some(isDisclaimer) || above.some(({ text }) => text.endsWith(":")),
    followsStranger: [above[0], above.at(-1)].some((other) => other && opensWithStranger(other, persona)),
  };
}
