import { isOrdinary, type Term } from "../question/index.ts";
import { compiled, memoize } from "../text/index.ts";
import type { NotesIndex } from "./notes-index.ts";

const JOINER = "(?:of|and|the|for|with|to|in|on|&)";
const SKIPPED = new RegExp(`^${JOINER}$`);
/** A word that lends its first letter. Words of one or two letters and the commonest others lend none. */
const LENDER = String.raw`(?!(?:the|and|for|with|was|were|are|has|have|had|that|this|which|from|her|his|she|they|their|but|not)\b)`;

/** Each passage with its heading, as topic patterns read them. */
const textsOf = memoize(({ entries }: NotesIndex) =>
  entries.map(({ section, folded }) => `${section.headings[0]}. ${folded}`),
);

/** The first letter of each word of each passage: upper case for a word that a run may skip. */
const outlinesOf = memoize((index: NotesIndex) =>
  textsOf(index).map((text) =>
    (text.match(/[a-z]+/g) ?? []).map((word) => (SKIPPED.test(word) ? word[0]?.toUpperCase() : word[0])).join(""),
  ),
);

/** The passages whose words begin with these letters in order. The exact pattern is slow to compile, and seldom fits. */
function mayHave(index: NotesIndex, letters: string): number[] {
  const run = new RegExp([...letters].map((letter) => `[${letter}${letter.toUpperCase()}]`).join("[A-Z]?"));
  return outlinesOf(index).flatMap((outline, position) => (run.test(outline) ? position : []));
}

/** The passages with a run of words that an abbreviation could stand for: "bills of quantities" for "BOQ" or "BQ". */
export function spelledOut(index: NotesIndex, { text, topic }: Term): number[] {
  const typed = text.replace(/(?<=[A-Z])s$/, "");
  const letters = typed.replace(/&|(?<=[A-Z])of(?=[A-Z])/, "").toLowerCase();
  const isAbbreviation = /^.+[A-Z]/.test(typed) || !isOrdinary(letters);
  // Two letters fit too many runs, unless "&" says what lies between them.
  if (topic || !isAbbreviation || !/^[a-z]{2,6}$/.test(letters) || typed.length < 3) return [];
  const near = mayHave(index, letters);
  if (near.length === 0) return [];
  const words = [...letters].map((letter, at) => {
    const word = `${LENDER}${letter}[a-z]{2,}`;
    return at === 0 || at === letters.length - 1 ? word : `(?:${word}|(?=${letter})${JOINER})`;
  });
  const run = new RegExp(
    String.raw`\b${words.join(letters.length < typed.length ? ",? (?:and|&|of) " : `,? (?:${JOINER} )?`)}`,
  );
  return near.filter((position) => compiled(run).test(textsOf(index)[position] ?? ""));
}
