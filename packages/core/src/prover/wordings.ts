import { memoize } from "../text/index.ts";
import { escapesFrames } from "./guards/headings.ts";
import { isRetracted } from "./guards/retractions.ts";
import { hasClearSpeaker } from "./guards/speaker.ts";
import { standsAlone } from "./guards/standing.ts";
import { changePerson } from "./rules/change-person.ts";
import { completeDenial } from "./rules/complete-denial.ts";
import { countSoFar } from "./rules/count-so-far.ts";
import { frontTitle } from "./rules/front-title.ts";
import { leaveOutClause } from "./rules/leave-out-clause.ts";
import { moveOpening, moveYear } from "./rules/move-opening.ts";
import { nameEmployer } from "./rules/name-employer.ts";
import { loosenCommas, respell } from "./rules/respell.ts";
import { canRestoreSubject } from "./rules/restore-subject.ts";
import { shareSubject } from "./rules/share-subject.ts";
import type { Sentence, Source } from "./source.ts";
import { isSimple } from "./syntax.ts";
import { OWNER, type Wording } from "./wording.ts";

/** Longer sentences and passages are quoted, which bounds what a proof can cost. */
const MOST_TOKENS = 120;
const MOST_SENTENCES = 60;

function isOwnersWord(sentence: Sentence): boolean {
  return sentence.tokens.length <= MOST_TOKENS && hasClearSpeaker(sentence) && !isRetracted(sentence);
}

function needsNoHeading(sentence: Sentence): boolean {
  return (
    standsAlone(sentence) &&
    escapesFrames(sentence.source.heading.frames, sentence) &&
    (sentence.subject.kind !== "implied" || canRestoreSubject(sentence))
  );
}

function wordingsOfSentence(sentence: Sentence): Wording[] {
  const { tokens, subject } = sentence;
  // One group of slots for each token, so that the later rules can cut the sentence where its tokens say.
  const slots = loosenCommas(sentence, respell(sentence, shareSubject(sentence, changePerson(sentence))));
  if (!needsNoHeading(sentence)) return completeDenial(sentence, slots);
  if (subject.kind === "implied") slots[0]?.unshift(OWNER);
  const simple = subject.kind !== "other" && subject.at <= 0 && isSimple(tokens, subject.verb);
  return [
    { sentence, slots: slots.flat(), simple },
    ...leaveOutClause(sentence, slots),
    ...moveOpening(sentence, slots),
    ...moveYear(sentence, slots),
    ...frontTitle(sentence, slots),
    ...countSoFar(sentence, slots),
    ...nameEmployer(sentence, slots),
  ];
}

/** Everything that a draft may say on the strength of one passage. Whatever is not here is quoted. */
export const wordingsOf: (source: Source) => readonly Wording[] = memoize(({ sentences }: Source) =>
  sentences.length > MOST_SENTENCES ? [] : sentences.filter(isOwnersWord).flatMap(wordingsOfSentence),
);
