/** Text, or the number of a citation, counted from 1. */
export type Span = string | number;

export type Block =
  /** Proved sentences if it has citations, else an approved line. Its `caption` names a change of heading. */
  | { readonly kind: "text"; readonly caption?: string; readonly lines: readonly Span[][] }
  /** The owner's own words, under a caption that names their heading. */
  | { readonly kind: "quotation"; readonly caption?: string; readonly lines: readonly Span[][] }
  | { readonly kind: "joke"; readonly text: string }
  /** The visitor's own text from a posting. The blocks that follow are its evidence. */
  | { readonly kind: "requirement"; readonly text: string }
  /** Says that the notes are silent on a requirement, or on the rest of it. */
  | { readonly kind: "uncovered"; readonly text: string }
  /** The refusal sentence. In a partial answer, its `caption` says that it is about the rest. */
  | { readonly kind: "gap"; readonly caption?: string; readonly text: string };

const toSpans = (line: string): Span[] =>
  line
    .split(/ ?\[(\d+)\]/)
    .map((part, index) => (index % 2 === 1 ? Number(part) : part))
    .filter((span) => span !== "");

function toBlock(paragraph: string): Block {
  const joke = /^_(.+)_$/.exec(paragraph)?.[1];
  if (joke) return { kind: "joke", text: joke };
  const requirement = /^Your posting says: “(.*)”$/.exec(paragraph)?.[1];
  if (requirement !== undefined) return { kind: "requirement", text: requirement };
  if (/^(This|Anything beyond that) is not covered in the notes\.$/.test(paragraph)) {
    return { kind: "uncovered", text: paragraph };
  }

  const lines = paragraph.split("\n");
  const last = lines.at(-1) ?? "";
  const isGap = last.startsWith("That's not in my notes. ");
  const caption = lines.length > 1 && (isGap || /\[\d+\]$/.test(last)) ? lines.shift() : undefined;
  if (isGap) return { kind: "gap", caption, text: last };
  if (last.startsWith("> ")) return { kind: "quotation", caption, lines: lines.map((line) => toSpans(line.slice(2))) };
  return { kind: "text", caption, lines: lines.map(toSpans) };
}

/** A reply's `answer` as blocks to render. Every string in them is plain text. */
export const parseAnswer = (answer: string): Block[] => answer.split("\n\n").map(toBlock);
