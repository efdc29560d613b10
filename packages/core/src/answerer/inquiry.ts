import type { Manifest } from "../notes/index.ts";
import { isNeeded, readQuestion } from "../question/index.ts";
import type { Owner } from "../site/owner.ts";
import type { Exchange } from "../turn/index.ts";
import { entriesWith, indexNotes, type NotesIndex } from "./notes-index.ts";

export interface Inquiry {
  readonly manifest: Manifest;
  readonly owner: Owner;
  readonly question: string;
  readonly history: readonly Exchange[];
}

export type Thread = Inquiry & { readonly index: NotesIndex; readonly today: string };

/**
 * A question as the gap list shows it. A follow-up is given the heading that it follows, as in "Library rewire: What
 * did it cost?", so that it is not merged with the same words asked about something else.
 */
export function withSubject({ manifest, owner, question, history }: Inquiry): string {
  const index = indexNotes(manifest);
  const title = entriesWith(index, history.at(-1)?.evidence)[0]?.heading.text.replace(/[.?!:]+$/, "");
  const [ask] = title ? readQuestion(question, owner, index.lexicon) : [];
  // "Is she any good?" names no subject, and yet follows nothing.
  const follows = ask?.pointsBack && (ask.terms.some(isNeeded) || !/\bshe\b/.test(ask.line));
  return follows ? `${title}: ${question}` : question;
}
