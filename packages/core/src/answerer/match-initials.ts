import { isOrdinary, type Term } from "../question/index.ts";
import { memoize } from "../text/index.ts";
import type { NotesIndex } from "./notes-index.ts";

const JOINER = "(?:of|and|the|for|with|to|in|on|&)";
/** A word that lends its first letter. Words of one or two letters and the commonest others lend none. */
const LENDER = String.raw`(?!(?:the|and|for|with|was|were|are|has|have|had|that|this|which|from|her|his|she|they|their|but|not)\b)`;

/** Each passage with its heading, as topic patterns read them. */
const textsOf = memoize(({ entries }: NotesIndex) =>
  entries.map(({ section, folded }) => `${section.headings[0]}. ${folded}`),
);

/** The passages with a run of words that an abbreviation could stand for: "bills of quantities" for "BOQ" or "BQ". */
export function spelledOut(index: NotesIndex, { text, topic }: Term): number[] {
  const typed = text.replace(/(?<=[A-Z])s$/, "");
  const letters = typed.replace(/&|(?<=[A-Z])of(?=[A-Z])/, "").toLowerCase();
  const isAbbreviation = /^.+[A-Z]/.test(typed) || !isOrdinary(letters);
  // Two letters fit too many runs, unless "&" says what lies between them.
  if (topic || !isAbbreviation || !/^[a-z]{2,6}$/.test(letters) || typed.length < 3) return [];
  const words = [...letters].map((letter, at) => {
    const word = `${LENDER}${letter}[a-z]{2,}`;
    return at === 0 || at === letters.length - 1 ? word : `(?:${word}|(?=${letter})${JOINER})`;
  });
  const run = new RegExp(
    String.raw`\b${words.join(letters.length < typed.length ? ",? (?:and|&|of) " : `,? (?:${JOINER} )?`)}`,
  );
  return textsOf(index).flatMap((passage, position) => (run.test(passage) ? position : []));
}
