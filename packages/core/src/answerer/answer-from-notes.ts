import type { DialStop, Found } from "../turn/index.ts";
import { draftFromNotes, type Inquiry } from "./draft-from-notes.ts";

export function answerFromNotes(inquiry: Inquiry & { readonly conciseness: DialStop; readonly today: string }): Found {
  const { coverage, sentences } = draftFromNotes(inquiry);
  const quotes = sentences.flatMap(({ evidence }) => evidence.map((passage) => ({ passage })));
  return {
    outcome: coverage === "full" || coverage === "partial" ? coverage : "none",
    statements: [],
    quotes,
    missing: [],
  };
}
