import type { Token } from "../text/index.ts";
import { directlyFollows, keepsAntecedent, skipsOnlyCaveats } from "./guards/antecedents.ts";
import { announcesMove } from "./guards/headings.ts";
import { remarksOn } from "./guards/remarks.ts";
import { needsPassageAbove, sceneOf } from "./guards/scenes.ts";
import { type Match, match, type Usage } from "./match.ts";
import { findRival } from "./people.ts";
import { isOwnersPronoun, NAME, type Persona, tokenizeFor } from "./persona.ts";
import { withoutStop } from "./read-sentences.ts";
import { canJoin, type Joint, readJoint } from "./rules/join-clauses.ts";
import type { Sentence, Source } from "./source.ts";
import { isPlural } from "./syntax.ts";
import type { Wording } from "./wording.ts";
import { wordingsOf } from "./wordings.ts";
import { REFERENCES } from "./words/index.ts";

/** What the visitor has just read. */
export interface Setting {
  readonly persona: Persona;
  readonly question: string;
  readonly previous: Sentence | undefined;
  /** Whether the answer has shown a sentence of the notes, in any form. */
  readonly hasShown: (sentence: Sentence) => boolean;
  /** Whether the draft goes on to say a sentence of the notes. */
  readonly goesOnTo: (sentence: Sentence) => boolean;
}

interface Step extends Match {
  readonly wording: Wording;
  /** The wordings so far, ending with this one. */
  readonly proof: readonly Wording[];
}

const MOST_CLAUSES = 6;
const LONGEST_QUESTION = 400;

/** "She" would be taken for whoever was last mentioned, in the answer or else in the question. */
function needsName({ persona, question }: Setting, previous: Sentence | undefined): boolean {
  if (previous) {
    if (previous.subject.kind !== "other") return previous.rival === "likely";
    const hasPlural = previous.keys.some((key) => isPlural(key) || REFERENCES.groups.has(key));
    return previous.rival !== "none" || (hasPlural && isOwnersPronoun("they", persona));
  }
  const tokens = tokenizeFor(question.slice(-LONGEST_QUESTION), persona);
  const asksOfOwner = tokens.some(({ key }) => key === NAME || /^your?$/.test(key) || isOwnersPronoun(key, persona));
  return !asksOfOwner && findRival(tokens.slice(1), persona) !== "none";
}

function follows({ sentence, placed }: Wording, setting: Setting, last: Step | undefined): boolean {
  const previous = last?.wording.sentence ?? setting.previous;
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
  const previous = last?.wording.sentence ?? setting.previous;
  const usage: Usage = {
    persona: setting.persona,
    needsName: needsName(setting, previous),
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

/** Whether the draft also says whatever may take its sentences back. */
function isComplete(proof: readonly Wording[], { goesOnTo }: Setting): boolean {
  const isSaid = (remark: Sentence): boolean => proof.some(({ sentence }) => sentence === remark) || goesOnTo(remark);
  return proof.every(({ sentence }) => remarksOn(sentence).every(isSaid));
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
