import { type Evidence, HEADING_SEPARATOR, type Manifest, type Passage } from "../notes/index.ts";
import { castsDoubt } from "../prover/guards/retractions.ts";
import { readNotes, type Sentence, type Source, substanceOfSentence } from "../prover/index.ts";
import type { Owner } from "../site/owner.ts";
import { memoize } from "../text/index.ts";
import { reverses } from "./reverses.ts";

/** No list that a person writes is longer, and it bounds the search. */
const LOOK_AHEAD = 40;
const SHORT_REMARK = 4;
const POINTER = /^(?:it|this|that|these|those|both|neither|none|all|but|however|though|although|sadly|unfortunately)$/;

const placesIn = memoize((evidence: readonly Evidence[]) => new Map(evidence.map(({ id }, place) => [id, place])));
const isBelow = (inner: Passage, outer: Passage): boolean =>
  inner.heading.startsWith(outer.heading + HEADING_SEPARATOR);

/** Whether a passage opens with a reservation about what came before it. */
function commentsOn(shown: Source, [opening]: readonly Sentence[], inList: boolean): boolean {
  if (!opening || !(opening.qualifies || castsDoubt(opening))) return false;
  const { keys, pointsBack, subject } = opening;
  if (pointsBack && POINTER.test(keys[0] ?? "")) return true;
  // The next item of a list is its own matter unless it says otherwise.
  if (inList || subject.kind !== "other") return false;
  const repeats = (stem: string): boolean => shown.sentences.some((each) => substanceOfSentence(each).has(stem));
  const [topic] = substanceOfSentence(opening);
  const isRemark = keys.length <= SHORT_REMARK || /^(?:note|nb|update|caveat)$/.test(keys[0] ?? "");
  return (
    isRemark || (keys[0] === "the" && reverses(opening.text) && (pointsBack || (topic !== undefined && repeats(topic))))
  );
}

/**
 * The caveats of a passage that the owner wrote as passages of their own: a sub-item such as "expired in 2022", the
 * next paragraph ("It lapsed in 2021."), or the one that closes a list ("None of these is current.").
 */
export function afterwordsOf(id: string, { passages }: Manifest, owner: Owner): Passage[] {
  const notes = readNotes(passages, owner);
  const place = placesIn(passages).get(id) ?? passages.length;
  const [passage, ...following] = passages.slice(place, place + LOOK_AHEAD);
  const shown = notes.source(id);
  if (!passage || !shown) return [];
  const sentencesOf = (other: Passage): readonly Sentence[] => notes.source(other.id)?.sentences ?? [];
  const upTo = (ends: (other: Passage) => boolean): number => {
    const end = following.findIndex((other) => other.file !== passage.file || ends(other));
    return end < 0 ? following.length : end;
  };
  const isItem = passage.kind !== "paragraph";
  const ownEnd = upTo((other) => !isItem || other.kind === "paragraph" || !isBelow(other, passage));
  const listEnd = upTo((other) => !isItem || other.kind === "paragraph");

  const subItems = following.slice(0, ownEnd).filter((item) => sentencesOf(item).some(({ qualifies }) => qualifies));
  const comments = [...new Set([following[ownEnd], following[listEnd]])].filter(
    (next): next is Passage =>
      next?.file === passage.file &&
      (next.heading === passage.heading || (isItem && isBelow(passage, next))) &&
      commentsOn(shown, sentencesOf(next), next.kind !== "paragraph"),
  );
  return [...subItems, ...comments];
}
