import { asksToMeet, saysHiring } from "../leads/index.ts";
import { isQuestion } from "../question/index.ts";
import type { SmallTalk } from "../turn/index.ts";
import { type Clause, clauseMatcher } from "./clause.ts";
import lists from "./small-talk.json";

const { kinds, filler, chatter, slots, ...cues } = lists;
/** `chatter` may pad a pleasantry, but in a question the same words may be what is asked about. */
const TALK = clauseMatcher({ ...kinds, filler, chatter }, slots);
const CUES = clauseMatcher(cues, slots);
/** What stands in for a contact detail. A visitor's own ellipsis follows a letter. */
const REMOVED_DETAIL = /(?<!\p{L})…/u;
/** "Thanks, bye" is a goodbye. */
const PRECEDENCE: readonly SmallTalk[] = [
  "details-left",
  "meet",
  "resume",
  "reach-owner",
  "about-bot",
  "goodbye",
  "thanks",
  "greeting",
  "other",
];

export const foremost = (found: readonly (string | undefined)[]): SmallTalk | undefined =>
  PRECEDENCE.find((kind) => found.includes(kind));

/** The kind of a clause whose every word belongs to some phrase of small talk. */
export function smallTalkIn({ text, words }: Clause): SmallTalk | undefined {
  const asks = isQuestion(text);
  // For each position that small talk reaches from the start without a gap, the kinds that it took.
  const coveredTo = new Map<number, string[]>([[0, []]]);
  for (const at of words.keys()) {
    const before = coveredTo.get(at);
    for (const { label, to } of before ? TALK.at(words, at) : []) {
      if (!coveredTo.has(to) && !(asks && label === "chatter"))
        coveredTo.set(to, [...new Set([...(before ?? []), label])]);
    }
  }
  return foremost(coveredTo.get(words.length) ?? []);
}

/** The kind of a clause in which the visitor speaks of themselves, and whether that is all it does. */
export function aboutVisitor({ text, words }: Clause): { kind: SmallTalk | undefined; isAll: boolean } {
  const said = CUES.all(words).map(({ label }) => label);
  const meets = asksToMeet(text);
  const wantsContact = meets || said.includes("wantsContact");
  // "Could she call me?" asks nothing of the notes, but "Could she call me about her thesis?" does.
  const isAll = meets
    ? !said.includes("aboutOwner")
    : wantsContact && said.includes("request") && !said.includes("asksForNotes");
  if (REMOVED_DETAIL.test(text) && (wantsContact || !isQuestion(text))) return { kind: "details-left", isAll };
  // "We need a nurse with ICU experience" is best answered from the notes.
  if (wantsContact || (!said.includes("asksForNotes") && saysHiring(text)))
    return { kind: meets ? "meet" : "reach-owner", isAll };
  return { kind: !isQuestion(text) && said.includes("introduction") ? "greeting" : undefined, isAll };
}
