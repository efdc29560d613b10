import { isMatch } from "../text/index.ts";
import { ANY_GLYPH, withoutBullet } from "./bullets.ts";
import { isField, knownHeading } from "./headings.ts";
import { plainText } from "./plain-text.ts";
import { unflatten } from "./unflatten.ts";
import { endsUnfinished, INTRODUCES_POSTING, OPENS_WITH_DUTY, OPENS_WITH_QUALITY } from "./wording.ts";

/** A heading, a list item or a paragraph, however it was wrapped. */
export interface Line {
  readonly text: string;
  /** Its bullet or number, its Markdown heading marks, or "". */
  readonly mark: string;
}

/** The column at which the text was hard-wrapped, if it was. */
function wrapWidth(rows: readonly string[]): number {
  const width = Math.max(...rows.map((row) => row.length));
  const carried = rows.filter((row, at) => row.length > width - 15 && /^[a-z]/.test(withoutBullet(rows[at + 1] ?? "")));
  return width >= 40 && width <= 120 && carried.length >= 2 ? width : Number.POSITIVE_INFINITY;
}

function continues(above: string, row: string, width: number, inBullet: boolean): boolean {
  if (above === "" || withoutBullet(row) !== row || /^#/.test(above) || /[:;]$|; (?:and|or)$/.test(above)) return false;
  if (isField(row) || knownHeading(withoutBullet(above))) return false;
  if (endsUnfinished(above)) return true;
  const lowerCase = /^[a-z(]/.test(row);
  if (lowerCase && (inBullet || (above.length > 55 && !/^[a-z]/.test(above)))) return true;
  const wasFull = above.length + row.search(/ |$/) + 4 > width;
  const opensItem =
    !lowerCase && (isMatch(OPENS_WITH_DUTY, row) || isMatch(OPENS_WITH_QUALITY, row) || knownHeading(row));
  return wasFull && !opensItem;
}

function unwrap(rows: readonly string[]): string[] {
  const width = wrapWidth(rows);
  const lines: string[] = [];
  let above = "";
  for (const row of rows) {
    // Copying from a PDF leaves each bullet on a line of its own.
    const open = lines.at(-1) ?? "";
    const inBullet = withoutBullet(open) !== open;
    const bulletWaits = inBullet && withoutBullet(open) === "";
    if (row !== "") lines.push(bulletWaits || continues(above, row, width, inBullet) ? `${lines.pop()} ${row}` : row);
    above = row;
  }
  return lines;
}

const isFlattened = (row: string): boolean =>
  (row.match(ANY_GLYPH)?.length ?? 0) > 2 || (row.length > 200 && /: [-*1]\.? | [A-Z][a-z]+: /.test(row));

/** Parts "Here's the JD:" from the posting that follows it. */
function splitIntroduction(row: string): string[] {
  const end = row.indexOf(": ") + 1;
  return end > 0 && end < 200 && isMatch(INTRODUCES_POSTING, row.slice(Math.max(0, end - 50), end))
    ? [row.slice(0, end), row.slice(end + 1)]
    : [row];
}

/** The lines of a pasted message, with wrapped ones joined and flattened ones parted. */
export function readLines(message: string): Line[] {
  const rows = plainText(message)
    .trim()
    .split("\n")
    .map((row) => row.trim());
  return unwrap(rows)
    .flatMap(splitIntroduction)
    .flatMap((row) => (rows.length === 1 || isFlattened(row) ? unflatten(row) : [row]))
    .map((line) => {
      const text = withoutBullet(line.replace(/^#{1,6} /, ""));
      return { text: text.replace(/(?: #{1,6})$/, ""), mark: line.slice(0, line.length - text.length).trim() };
    })
    .filter(({ text }) => /\p{L}/u.test(text));
}
