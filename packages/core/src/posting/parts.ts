import type { Line } from "./lines.ts";
import { has, isField, isPerk, knownHeading, opensWith, type Section } from "./wording.ts";

/** The lines under one heading. It has no `section` at the top, or under a heading that gives nothing away. */
export interface Part {
  readonly section: Section | undefined;
  readonly heading: string;
  readonly lines: Line[];
}

const IN_CAPITALS = /^[A-Z]{3,}[A-Z&' ]* [A-Z]{4,}$/;
const SPEAKS_TO_READER = /^(?:what|who|how|why|things|the kind|a bit|a little)\b.*\b(?:your?|we|us|our|role)\b[^?]*$/i;

const isItem = (line: Line | undefined): boolean => /^[^#]/.test(line?.mark ?? "");

function guessSection(heading: string): Section | undefined {
  if (has("otherHeading", heading) || opensWith("otherOpening", heading)) return "other";
  return has("asksHeading", heading) ? "asks" : has("dutiesHeading", heading) ? "duties" : undefined;
}

/** Whether a line is set out as a heading, whatever its words. */
function looksLikeHeading(line: Line, next: Line | undefined): boolean {
  const { text, mark } = line;
  if (text.endsWith(":")) return !isItem(line) || text.split(" ").length < 3 || /^\D*\bfollowing\b/.test(text);
  if (mark !== "") return !isItem(line);
  // However long, a sentence about pay or perks heads the list below it.
  if (isItem(next) && isPerk(text) && guessSection(text) === "other") return true;
  if (text.length > 60 || /[.;!]$/.test(text) || isField(text)) return false;
  return isItem(next) || IN_CAPITALS.test(text) || SPEAKS_TO_READER.test(text);
}

/** The part that a line opens, if it is a heading or starts with one. */
function partAt(line: Line, next: Line | undefined): Part | undefined {
  const { text, mark } = line;
  // A bullet may read "Education", but one with a list of another kind below it is a heading.
  const mayHead =
    !isItem(line) || text.endsWith(":") || (text.includes(" ") && !/[•*-]/.test(mark)) || next?.mark !== mark;
  const known = mayHead ? knownHeading(text) : undefined;
  if (known || looksLikeHeading(line, next)) return { section: known ?? guessSection(text), heading: text, lines: [] };
  const [, label = "", rest = ""] = /^([^:]{2,60}): (.+)$/.exec(text) ?? [];
  const section = isItem(line) || isField(text) ? undefined : knownHeading(label);
  return section && { section, heading: label, lines: [{ text: rest, mark: "" }] };
}

/** Groups a message's lines under their headings. The first part has none. */
export function readParts(lines: readonly Line[]): Part[] {
  const parts: Part[] = [{ section: undefined, heading: "", lines: [] }];
  for (const [index, line] of lines.entries()) {
    const part = partAt(line, lines[index + 1]);
    if (part) parts.push(part);
    else parts.at(-1)?.lines.push(line);
  }
  return parts;
}
