import { readQuestion } from "../question/index.ts";
import type { Inquiry } from "./draft-from-notes.ts";
import { holds } from "./match-term.ts";
import { indexNotes } from "./notes-index.ts";

/** The names and terms of art that a question asks about and that none of these passages holds, as typed. */
export function missingNames(
  ids: readonly string[],
  { manifest, owner, question }: Omit<Inquiry, "history">,
): string[] {
  const index = indexNotes(manifest.passages);
  const positions = ids.flatMap((id) => index.positions.get(id) ?? []);
  return readQuestion(question, owner, index.lexicon)
    .flatMap(({ terms }) => terms)
    .filter((term) => term.weight === "distinctive" && !positions.some((position) => holds(index, position, term)))
    .map(({ text }) => text);
}
