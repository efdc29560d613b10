import type { Token } from "../text/index.ts";
import { directlyFollows, keepsAntecedent, skipsOnlyCaveats } from "./guards/antecedents.ts";
import { announcesMove } from "./guards/headings.ts";
import { asksOfAnother, drawsPronoun } from "./guards/pronouns.ts";
import { remarksOn } from "./guards/remarks.ts";
import { afterthoughtsOn } from "./guards/retractions.ts";
import { needsPassageAbove, sceneOf } from "./guards/scenes.ts";
import { type Match, match, type Usage } from "./match.ts";
import { NAME, type Persona } from "./persona.ts";
import { withoutStop } from "./read-sentences.ts";
import { canJoin, type Joint, readJoint } from "./rules/join-clauses.ts";
import type { Sentence, Source } from "./source.ts";
import type { Wording } from "./wording.ts";
import { wordingsOf } from "./wordings.ts";

/** What the visitor has just read. */
export interface Setting {
  readonly persona: Persona;
  readonly question: string;
  readonly previous: Sentence | undefined;
  /** Whether the answer has shown a whole sentence of the notes, or this wording of a clause. */
  readonly hasShown: (said: Sentence | Wording) => boolean;
  /** Whether the draft goes on to say a sentence of the notes. */
  readonly goesOnTo: (sentence: Sentence) => boolean;
}

interface Step extends Match {
  readonly wording: Wording;
  /** The wordings so far, ending with this one. */
  readonly proof: readonly Wording[];
}

const MOST_CLAUSES = 6;

function follows({ sentence, placed, opening, rest }: Wording, setting: Setting, last: Step | undefined): boolean {
  const previous = last?.wording.sentence ?? setting.previous;
  if (opening && previous === sentence && (last ? last.wording === opening : setting.hasShown(opening))) return true;
  if (opening && rest) return false;
  const skips = !last && previous !== undefined && skipsOnlyCaveats(sentence, previous);
  const isRead = (earlier: Sentence): boolean =>
    previous?.source === sentence.source &&
    (setting.hasShown(earlier) ||
      (skips && earlier.index > previous.index) ||
      last?.proof.some((wording) => wording.sentence === earlier) === true);
  if (!sceneOf(sentence).every(isRead)) return false;
  if (skips) return true;
  if (needsPassageAbove(sentence) && !(previous && directlyFollows(sentence, previous))) return false;
  return keepsAntecedent(sentence, previous) && (!previous || placed || announcesMove(sentence, previous));
}

/** The longest wording that the draft has next, and that may stand there. */
function nextStep(
  wordings: readonly Wording[],
  draft: readonly Token[],
  setting: Setting,
  last?: Step,
  joint?: Joint,
): Step | undefined {
  const previous = last?.wording.clause ?? last?.wording.sentence ?? setting.previous;
  const usage: Usage = {
    persona: setting.persona,
    needsName: previous
      ? drawsPronoun(previous)
      : draft[0]?.key !== NAME && asksOfAnother(setting.question, setting.persona),
    plural: last?.plural ?? false,
    mayAddAlso: previous !== undefined && previous.subject.kind !== "other",
  };
  let best: Step | undefined;
  for (const wording of wordings) {
    const [opener] = wording.slots;
    const canShare = joint?.kind === "word" && opener?.kind === "owner" && opener.role === "subject";
    const full = match(wording.slots, draft, joint?.next ?? 0, usage);
    const found = full ?? (canShare ? match(wording.slots.slice(1), draft, joint.next, usage) : undefined);
    if (!found || found.end <= (best?.end ?? 0) || !follows(wording, setting, last)) continue;
    if (last && joint && joint.kind !== "stop" && !canJoin(last.wording, wording, joint, !full)) continue;
    best = { ...found, wording, proof: [...(last?.proof ?? []), wording] };
  }
  return best;
}

/** Whether the draft also says the rest of each sentence that it splits, and whatever may take one back. */
function isComplete(proof: readonly Wording[], { goesOnTo }: Setting): boolean {
  const isSaid = (remark: Sentence): boolean => proof.some(({ sentence }) => sentence === remark) || goesOnTo(remark);
  return proof.every((wording) => {
    const { sentence, rest, opening } = wording;
    const isFinished = !rest || opening || proof.some((other) => other.opening === wording) || goesOnTo(rest);
    return isFinished && remarksOn(sentence).every(isSaid) && afterthoughtsOn(sentence).every(isSaid);
  });
}

/** The wordings that a drafted sentence is made of from end to end, or undefined when it is not proved. */
export function prove(
  tokens: readonly Token[],
  cited: readonly Source[],
  setting: Setting,
): readonly Wording[] | undefined {
  const draft = withoutStop(tokens);
  const wordings = cited.flatMap(wordingsOf);
  let step = nextStep(wordings, draft, setting);
  while (step && step.proof.length <= MOST_CLAUSES) {
    if (step.end === draft.length) return isComplete(step.proof, setting) ? step.proof : undefined;
    const joint = readJoint(draft, step.end);
    step = joint && nextStep(wordings, draft, setting, step, joint);
  }
  return undefined;
}
