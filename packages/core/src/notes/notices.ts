import {
  foldText,
  isParticiple,
  MONTHS,
  PREPOSITIONS,
  phraseList,
  phraseMatcher,
  splitSentences,
  tokensOf,
} from "../text/index.ts";
import { type RawPassage, readNote } from "./read-note.ts";
import topics from "./sensitive-topics.json";
import type { NoteFile, Notice } from "./types.ts";

/** A nurse's notes mention surgery, and a teacher's children, so most topics count only after words such as "my". */
const OWN = phraseList(topics.own);
const WHEN_OWN = phraseMatcher(topics.whenOwn);
const ALWAYS = phraseMatcher(topics.always);
/** As in "I have two young children". */
const MOST_WORDS_BETWEEN = 2;

const SHORT_MONTHS = MONTHS.map((name) => name.slice(0, 3));
const DATE = `[^.;\\d]{0,40}?(?:\\b(${SHORT_MONTHS.join("|")})[a-z]*\\.? (?:\\d\\d?,? )?)?\\b(20\\d\\d)\\b`;
const PLANNED =
  "(?<!was |were |than |as )(?:expect(?:ed)?|anticipated|due(?! to| dil)|will|(?:plan|hope|aim) to|expires|valid (?:until|to)|available (?:from|in)|can start)";
/** "Graduating in 2015" is history, unless the sentence is about now. */
const ONGOING =
  "(?:currently|now|i am|i'm|studying|in progress)\\b.{0,120}\\b(?:finish|complet|graduat|end|start|until)(?:e|es|s|ing)?";
const PROMISE = new RegExp(`\\b(?:${PLANNED}|${ONGOING})\\b(?:${DATE}| \\d\\d? ${DATE})|\\b(20\\d\\d) ?\\(?expected`);

/** Points out a passage about the owner's health, family or beliefs. It stays public. */
export function findSensitive({ file, line, text }: RawPassage): Notice[] {
  const tokens = tokensOf(text);
  const owned = OWN.find(tokens).flatMap(({ to }) => {
    const after = tokens.slice(to, to + MOST_WORDS_BETWEEN + 1);
    // "I have treated cancer" is work.
    const stop = after.findIndex(({ key, kind }) => kind === "mark" || isParticiple(key) || PREPOSITIONS.has(key));
    return after.slice(0, stop < 0 ? undefined : stop + 1).flatMap((_, n) => WHEN_OWN.at(tokens, to + n));
  });
  const what = [...owned, ...ALWAYS.find(tokens)][0]?.label;
  const reason = `It mentions ${what}, and any visitor may be told. Mark it private if you would rather they were not.`;
  return what ? [{ file, line, text, reason }] : [];
}

function isOverdue(sentence: string, today: Date): boolean {
  const date = PROMISE.exec(foldText(sentence))?.slice(1).filter(Boolean) ?? [];
  // A year without a month lasts until December.
  return Date.UTC(Number(date.at(-1)), SHORT_MONTHS.indexOf(date.at(-2) ?? "dec") + 1) <= today.getTime();
}

/** The headings and passages that look forward to a date that has passed, such as "expected 2020". */
export function findStaleNotes(files: readonly NoteFile[], today: Date): Notice[] {
  const reason = "It looks ahead to a date that has passed. Say what happened.";
  return files.flatMap((file) => {
    const { headings, passages } = readNote(file, files);
    return [...headings, ...passages]
      .filter(({ text }) => /20\d\d/.test(text) && splitSentences(text).some((each) => isOverdue(each, today)))
      .map(({ line, text }) => ({ file: file.name, line, text, reason }));
  });
}
