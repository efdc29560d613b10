import { guessHeading, isField, knownHeading, type Section } from "./headings.ts";
import type { Line } from "./lines.ts";
import { isPerk } from "./statements.ts";

/** The lines under one heading. */
export interface Block {
  /** Undefined at the top, and under a heading that gives nothing away. */
  readonly section: Section | undefined;
  readonly heading: string;
  readonly lines: Line[];
}

const IN_CAPITALS = /^[A-Z]{3,}[A-Z&' ]* [A-Z]{4,}$/;
const SPEAKS_TO_READER =
  /^(?:what|who|how|why|things|the kind|a (?:bit|little))\b.*\b(?:you|your|we|us|our|role)\b[^?]*$/i;

const isItem = (line: Line | undefined): boolean =>
  line !== undefined && line.mark !== "" && !line.mark.startsWith("#");

/** Whether a line is set out as a heading, whatever its words. */
function looksLikeHeading(line: Line, next: Line | undefined): boolean {
  if (line.mark.startsWith("#")) return true;
  if (line.text.endsWith(":"))
    return !isItem(line) || line.text.split(" ").length < 3 || /^\D*\bfollowing\b/.test(line.text);
  // However long, a sentence about pay or perks heads the list below it.
  if (!isItem(line) && isItem(next) && isPerk(line.text) && guessHeading(line.text) === "other") return true;
  if (line.text.length > 60 || /[.;!]$/.test(line.text) || isField(line.text)) return false;
  return !isItem(line) && (isItem(next) || IN_CAPITALS.test(line.text) || SPEAKS_TO_READER.test(line.text));
}

/** The block that a line opens, if it is a heading or starts with one. */
function opens(line: Line, next: Line | undefined): Block | undefined {
  // A bullet may read "Education", but one with a list of another kind below it is a heading.
  const mayHead =
    !isItem(line) ||
    line.text.endsWith(":") ||
    (line.text.includes(" ") && !/[•*-]/.test(line.mark)) ||
    next?.mark !== line.mark;
  const known = mayHead ? knownHeading(line.text) : undefined;
  if (known) return { section: known, heading: line.text, lines: [] };
  if (looksLikeHeading(line, next)) return { section: guessHeading(line.text), heading: line.text, lines: [] };

  const [, label = "", rest = ""] = /^([^:]{2,60}): (.+)$/.exec(line.text) ?? [];
  const section = isItem(line) || isField(line.text) ? undefined : knownHeading(label);
  return section && { section, heading: label, lines: [{ text: rest, mark: "" }] };
}

/** Groups a message's lines under their headings. The first block has none. */
export function readBlocks(lines: readonly Line[]): Block[] {
  const blocks: Block[] = [{ section: undefined, heading: "", lines: [] }];
  for (const [index, line] of lines.entries()) {
    const block = opens(line, lines[index + 1]);
    if (block) blocks.push(block);
    else blocks.at(-1)?.lines.push(line);
  }
  return blocks;
}
