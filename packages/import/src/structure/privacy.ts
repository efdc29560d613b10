import { findContactDetails, findPay } from "@pats/core/contact";
import { splitSentences } from "@pats/core/text";
import type { Cv, Entry } from "../cv.ts";
import { SEPARATOR } from "./names.ts";
import { readLabel } from "./vocabulary.ts";

export const REASONS = {
  contact: "Contact details stay private.",
  personal: "Personal details stay private.",
  referee: "Referees stay private.",
  pay: "Pay stays private.",
  unsure: "It stands among your contact details, so it may be private.",
} as const;

const PERSONAL =
  /^born (?:on |in )?\S*\s?\S*\s?\d|\b\d\d years old\b|^aged? \d\d\b|\bmarried (?:with|and have)\b|^(?:i am |i'm )?(?:married|divorced|widowed)\b|^(?:date of birth|d\.?o\.?b|marital status|nationality)\b/i;

/** Why a text must stay out of the notes, if it must. */
export function privateReason(text: string): string | undefined {
  for (const piece of [text, ...text.split(SEPARATOR)]) {
    const { label, value } = readLabel(piece);
    if (value && label === "personal") return REASONS.personal;
    if (value && label === "referee" && piece.includes(":")) return REASONS.referee;
    // "Mobile: Swift, Kotlin" is a skill.
    if (value && label === "contact" && /address|^home|^skype|@|\d{3}/i.test(piece)) return REASONS.contact;
    if (PERSONAL.test(piece)) return REASONS.personal;
  }
  if (/^(?:references|referees)\b.*\b(?:request|available)/i.test(text)) return REASONS.referee;
  if (findContactDetails(text).length > 0) return REASONS.contact;
  return findPay(text) ? REASONS.pay : undefined;
}

/** Moves every private sentence to `leftOut`, wherever in the CV it stands. */
export function withholdPrivate(cv: Cv): Cv {
  const leftOut = [...cv.leftOut];
  const isPublic = (text: string): boolean => {
    const reason = privateReason(text);
    if (reason) leftOut.push({ text, reason });
    return !reason;
  };
  const screen = (text: string): string => {
    if (!privateReason(text)) return text;
    const sentences = splitSentences(text);
    const isSeparable = !readLabel(text).label && sentences.some(privateReason);
    return (isSeparable ? sentences : [text]).filter(isPublic).join(" ");
  };
  const screenAll = (lines: readonly string[]): string[] => lines.map(screen).filter(Boolean);
  const screenName = (name: string): string => name.split(", ").filter(isPublic).join(", ");
  const screenEntry = (entry: Entry): Entry => ({
    ...entry,
    title: screenName(entry.title),
    organisation: screenName(entry.organisation),
    place: screenName(entry.place),
    lines: screenAll(entry.lines),
  });
  return {
    ...cv,
    headline: screen(cv.headline),
    town: screen(cv.town),
    summary: screenAll(cv.summary),
    jobs: cv.jobs.map(screenEntry),
    education: cv.education.map(screenEntry),
    sections: cv.sections
      .map(({ heading, lines, entries = [] }) => ({
        heading,
        lines: screenAll(lines),
        entries: entries.map(screenEntry),
      }))
      .filter(({ lines, entries }) => lines.length + entries.length > 0),
    doubts: cv.doubts.map((doubt) => ({ ...doubt, text: screen(doubt.text) })).filter(({ text }) => text),
    leftOut,
  };
}
