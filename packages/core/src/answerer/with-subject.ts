import { isNeeded, readQuestion } from "../question/index.ts";
import type { Inquiry } from "./draft-from-notes.ts";
import { indexNotes } from "./notes-index.ts";

/**
 * A question as the gap list shows it. A follow-up is given the heading that it follows, as in "Library rewire: What
 * did it cost?", so that it is not merged with the same words asked about something else.
 */
export function withSubject({ manifest, owner, question, history }: Inquiry): string {
  const index = indexNotes(manifest.passages);
  const [id] = history.at(-1)?.evidence ?? [];
  const title = index.entries[index.positions.get(id ?? "") ?? -1]?.section.title.replace(/[.?!:]+$/, "");
  const [ask] = title ? readQuestion(question, owner, index.lexicon) : [];
  // "Is she any good?" names no subject, and yet follows nothing.
  const follows = ask?.pointsBack && (ask.terms.some(isNeeded) || !/\b(?:she|you)\b/.test(ask.line));
  return follows ? `${title}: ${question}` : question;
}
