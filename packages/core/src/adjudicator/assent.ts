import { isOwnersPronoun, NAME, type Persona } from "../prover/index.ts";
import { AUXILIARIES, type Token, wordList } from "../text/index.ts";

const LEADING_ASSENT =
  /^(?:and )?(?:yes|no|yep|nope|correct|right|indeed|exactly(?: right)?|absolutely|that['’]s (?:right|correct))[,.:;!] /i;
const ASSENT_WORDS = wordList([
  "yes, no, yep, yeah, nope, correct, right, wrong, indeed, exactly, absolutely, certainly, definitely, sure, true, false",
  "of, course, quite, not, never, yet, really, at, all, and, so, very, much, that, this, it, they, he, she, i, you, afraid",
  "sadly, unfortunately, actually, spot, on, precisely, totally, incorrect, the, case",
]);

/** Whether a sentence only agrees or disagrees, as "That's right." and "She did." do. It would assert the question. */
export function isAssent(tokens: readonly Token[], persona: Persona): boolean {
  return tokens.every(
    ({ key, kind }) =>
      kind === "mark" || key === NAME || ASSENT_WORDS.has(key) || AUXILIARIES.has(key) || isOwnersPronoun(key, persona),
  );
}

/** The sentence on one line, without a leading "Yes," or "No,". */
export function withoutAssent(text: string): string {
  const line = text.replace(/\s+/g, " ").trim();
  const rest = line.replace(LEADING_ASSENT, "");
  return rest === line ? line : rest.replace(/^[a-z](?![A-Z])/, (letter) => letter.toUpperCase());
}
