import { type Ask, readQuestion, type Term } from "../question/index.ts";
import type { Inquiry } from "./draft-from-notes.ts";
import { holds, matchTerm } from "./match-term.ts";
import { type Indexed, indexNotes, type NotesIndex } from "./notes-index.ts";

const JOINER = /^(?:of|and|the|for)$/;
const INITIALS = /\b[A-Z]{3,6}(?=s?\b)/g;

/** The question's words that a passage has as initials: "Building Information Modelling" as "BIM". */
function abbreviatedIn({ passage }: Indexed, { words }: Ask): string[] {
  const initials = `${passage.heading} ${passage.text}`.match(INITIALS) ?? [];
  return [words, words.filter(({ text }) => !JOINER.test(text))].flatMap((run) => {
    const outline = run.map(({ text }) => text[0]).join("");
    return initials.flatMap((letters) => {
      const start = outline.indexOf(letters.toLowerCase());
      return start < 0 ? [] : run.slice(start, start + letters.length).map(({ typed }) => typed);
    });
  });
}

function isIn(index: NotesIndex, position: number, term: Term, ask: Ask): boolean {
  if (holds(index, position, term) || matchTerm(index, term).implied.includes(position)) return true;
  const abbreviated = abbreviatedIn(index.entries[position] as Indexed, ask);
  return term.text.split(" ").every((word) => abbreviated.includes(word));
}

/** The names and terms of art that a question asks about and that none of these passages has in any form, as typed. */
export function missingNames(
  ids: readonly string[],
  { manifest, owner, question }: Omit<Inquiry, "history">,
): string[] {
  const index = indexNotes(manifest.passages);
  const positions = ids.flatMap((id) => index.positions.get(id) ?? []);
  return readQuestion(question, owner, index.lexicon)
    .flatMap((ask) =>
      ask.terms.filter((term) => term.weight === "distinctive" && !positions.some((at) => isIn(index, at, term, ask))),
    )
    .map(({ text }) => text);
}
