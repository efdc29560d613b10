import { HEADING_SEPARATOR } from "../../notes/names.ts";
import { AUXILIARIES, isParticiple, isYear, keysOf, substanceOf, type Token } from "../../text/index.ts";
import { isOwnersPronoun, NAME, type Persona, tokenizeFor } from "../persona.ts";
import { findDenial } from "../rules/complete-denial.ts";
import { findEmployer } from "../rules/name-employer.ts";
import { isPastDeed, type Sentence, substanceOfSentence } from "../source.ts";
import { FRAMES, NEGATIONS } from "../words/index.ts";
import { mayBePerson, namesOthers, namesSpeaker } from "./heading-people.ts";
import { headsRecord, isTitle, jobTitle, mayNameDoer, namesJob, namesRole } from "./heading-records.ts";
import {
  asksForWords,
  headsAdmissions,
  headsOwnNotes,
  isAskedOfOwner,
  isBareLabel,
  isCurrent,
  isPlain,
  isQuestion,
  namesWork,
  type Part,
} from "./heading-shapes.ts";

/** What a heading or an opening line does to the sentences below it. */
export type Frame = "wish" | "denial" | "dated" | "elsewhere";

export interface Heading {
  readonly frames: readonly Frame[];
  /** It names a job or a project, to which a reader will attach whatever comes next. */
  readonly isWork: boolean;
  /** Its lines are the owner's record, so one without a subject is about the owner. */
  readonly isRecord: boolean;
  /** It is about the owner's part, and not only about a firm or a product. */
  readonly namesRole: boolean;
  readonly isCurrent: boolean;
  /** It heads the owner's ways of working, so a line in the present tense is a habit. */
  readonly isHabit: boolean;
  readonly isQuestion: boolean;
  /** Its last part could be somebody's name. */
  readonly mayBePerson: boolean;
  readonly aboutOthers: boolean;
  /** Its lines complete it, as in "Tools that I tried:". */
  readonly introducesList: boolean;
  /** Its last part is a job title with a place or a date. */
  readonly isJob: boolean;
  /** The job title, if it is a job in a CV and no learner's. */
  readonly title: readonly string[];
  /** The employer, if it is a job in a CV. */
  readonly employer: readonly Token[] | undefined;
  /** "Never" or "not", if it heads a list of things that the owner has not done at all. */
  readonly denial: string | undefined;
  /** The stems of its last part. */
  readonly topic: ReadonlySet<string>;
}

/** "Would you relocate?" is answered in sentences that stand by themselves. "What would you build?" is not. */
function isYesOrNo(keys: readonly string[]): boolean {
  return isQuestion(keys) && AUXILIARIES.has(keys[0]) && !keys.some((key) => /^(?:what|if|describe|any\w*)$/.test(key));
}

export function framesOf(keys: readonly string[]): Frame[] {
  // "Are references available?" asks for referees, and heads nobody's testimonial.
  const words = keys.filter((key) => key !== "-" && key !== "'" && !(key === "references" && isYesOrNo(keys)));
  const frames: Frame[] = FRAMES.elsewhere.foundIn(words) || FRAMES.doubt.foundIn(words) ? ["elsewhere"] : [];
  if (keys.some((key, at) => key === "'s" && keys[at - 1] !== NAME && FRAMES.speech.has(keys[at + 1])))
    frames.push("elsewhere");
  // "Why would you leave?" asks for a reason, and no answer pretends that it has happened.
  if (isYesOrNo(keys) || (isQuestion(keys) && keys[0] === "why" && keys[1] === "would")) return frames;
  if (!isQuestion(keys) && (keys.some(isYear) || FRAMES.dated.foundIn(keys)) && !isCurrent(keys)) frames.push("dated");
  if (FRAMES.wishes.foundIn(words) || (!isQuestion(keys) && FRAMES.softWishes.foundIn(words))) frames.push("wish");
  if (FRAMES.denials.foundIn(words)) frames.push("denial");
  return frames;
}

/** A heading that names a scene or a kind of text, or has an unknown shape, may do anything to what is below it. */
function framesOfPart(part: Part, parent?: Part): Frame[] {
  const frames = framesOf(part.keys);
  const kind = jobTitle(part, parent) ?? part.keys;
  if (FRAMES.scenes.foundIn(kind) || FRAMES.genres.foundIn(kind)) return ["elsewhere"];
  if (asksForWords(part.keys)) return ["elsewhere"];
  if (isAskedOfOwner(part.keys) || headsAdmissions(part)) return [];
  return isPlain(part, parent) || frames.some((frame) => frame !== "dated") ? frames : ["elsewhere"];
}

export function readHeading(heading: string, persona: Persona, narrated: boolean, isOnPage: boolean): Heading {
  const isOwner = (key: string): boolean =>
    key === "i" || key === "you" || key === NAME || (narrated && isOwnersPronoun(key, persona));
  const texts = heading.split(HEADING_SEPARATOR).filter((text) => text.trim() !== "");
  const parts = texts.map((text, at): Part => {
    const tokens = tokenizeFor(text, persona);
    return { tokens, keys: keysOf(tokens), isOwner, headsPage: isOnPage && at === 0 };
  });
  const last = parts.at(-1) ?? { tokens: [], keys: [], isOwner };
  const isWork = parts.some(namesWork);
  const introducesList = last.keys.at(-1) === ":";
  const inCv = parts.length === 0 || headsRecord(parts);
  const frames = parts.flatMap((part, at) => framesOfPart(part, parts[at - 1]));
  const title = jobTitle(last, parts.at(-2));
  const isForeign =
    (parts.length === 1 && frames.length === 0 && isBareLabel(last)) ||
    isAskedOfOwner(last.keys) ||
    parts.some(namesSpeaker);
  // Under "Python", something never done may have been done in another language.
  const isGeneral = (part: Part): boolean =>
    headsOwnNotes(part) && framesOfPart(part).length === 0 && !namesOthers(part) && !namesWork(part);
  return {
    frames: isForeign ? ["elsewhere"] : frames,
    isWork,
    isRecord:
      (introducesList ? FRAMES.record.foundIn(last.keys) : inCv) &&
      !isQuestion(last.keys) &&
      isTitle(last) &&
      !mayNameDoer(last, parts.at(-2)),
    namesRole: parts.length === 0 || parts.slice(-2).some((part) => !FRAMES.jobs.foundIn(part.keys) && namesRole(part)),
    isCurrent: parts.some(({ keys }) => isCurrent(keys)),
    isHabit: FRAMES.habits.foundIn(parts.at(-2)?.keys ?? last.keys) && !FRAMES.advice.foundIn(last.keys),
    isQuestion: isQuestion(last.keys),
    mayBePerson: !isWork && mayBePerson(last),
    aboutOthers: parts.some(namesOthers),
    introducesList,
    isJob: namesJob(last, parts.at(-2)),
    title: title && !FRAMES.others.foundIn(title) ? title : [],
    employer: findEmployer(parts),
    denial: parts.slice(0, -1).every(isGeneral) ? findDenial(last) : undefined,
    topic: substanceOf(texts.at(-1) ?? ""),
  };
}

/**
 * Under "Goals" or "Things I have never done", a sentence must say for itself that it is a wish or a denial. Under a
 * job that has ended, "I manage a team" must not pass for today.
 */
export function escapesFrames(frames: readonly Frame[], sentence: Sentence): boolean {
  const { keys, subject } = sentence;
  const verb = subject.kind === "owner" ? keys.slice(subject.at + 1, subject.verb + 3) : [];
  return frames.every((frame) => {
    if (frame === "dated")
      return (
        subject.kind === "other" ||
        isPastDeed(sentence) ||
        verb[0] === "could" ||
        (/^ha(?:ve|s)$/.test(verb[0] ?? "") && verb.some(isParticiple))
      );
    if (frame === "wish") return FRAMES.wishing.foundIn(verb);
    return frame === "denial" && NEGATIONS.foundIn(verb.slice(0, -1));
  });
}

/** An answer that moves from one job or project to another must say so, by naming it or its year. */
export function announcesMove(sentence: Sentence, previous: Sentence): boolean {
  const [from, to] = [previous.source.heading, sentence.source.heading];
  if (previous.source.evidence.heading === sentence.source.evidence.heading) return true;
  // A heading that is no question and no part of a CV may well be a project's name.
  const mayBeWork = ({ isWork, isRecord, isQuestion }: Heading): boolean =>
    isWork || (!isRecord && !isQuestion && isPastDeed(sentence));
  const aboutOwner = sentence.subject.kind !== "other" || sentence.keys[0] === "my" || sentence.ownerUntil === 0;
  if (aboutOwner && (!mayBeWork(from) || !mayBeWork(to) || sentence.keys.some(isYear))) return true;
  return [...substanceOfSentence(sentence)].some((stem) => to.topic.has(stem) && !from.topic.has(stem));
}
