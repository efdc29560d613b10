import { GLYPH, plainText, withoutBullet } from "./markup.ts";
import { unflatten } from "./unflatten.ts";
import { endsUnfinished, has, isField, knownHeading, opensWith, opensWithDuty } from "./wording.ts";

/** A heading, a list item or a paragraph, however it was wrapped. */
export interface Line {
  readonly text: string;
  /** Its bullet or number, its Markdown heading marks, or "". */
  readonly mark: string;
}

function continues(above: string, row: string, width: number, inBullet: boolean): boolean {
  if (above === "" || withoutBullet(row) !== row || /^#|[:;]$|; (?:and|or)$/.test(above)) return false;
  if (isField(row) || knownHeading(withoutBullet(above))) return false;
  const lowerCase = /^[a-z(]/.test(row);
  if (endsUnfinished(above) || (lowerCase && (inBullet || (above.length > 55 && !/^[a-z]/.test(above))))) return true;
  const wasFull = above.length + row.search(/ |$/) + 4 > width;
  return wasFull && (lowerCase || !(opensWithDuty(row) || opensWith("quality", row) || knownHeading(row)));
}

function unwrap(rows: readonly string[]): string[] {
  const widest = Math.max(...rows.map((row) => row.length));
  const carried = rows.filter(
    (row, at) => row.length > widest - 15 && /^[a-z]/.test(withoutBullet(rows[at + 1] ?? "")),
  );
  const wrappedAt = widest >= 40 && widest <= 120 && carried.length >= 2 ? widest : Number.POSITIVE_INFINITY;
  const lines: string[] = [];
  for (const [at, row] of rows.entries()) {
    if (row === "") continue;
    const open = lines.at(-1) ?? "";
    const inBullet = withoutBullet(open) !== open;
    // Copying from a PDF leaves each bullet on a line of its own.
    const joins = (inBullet && withoutBullet(open) === "") || continues(rows[at - 1] ?? "", row, wrappedAt, inBullet);
    lines.push(joins ? `${lines.pop()} ${row}` : row);
  }
  return lines;
}

const isFlattened = (row: string): boolean =>
  (row.match(GLYPH)?.length ?? 0) > 2 || (row.length > 200 && /: [-*1]\.? | [A-Z][a-z]+: /.test(row));

/** Parts "Here's the JD:" from the posting that follows it. */
function splitIntroduction(row: string): string[] {
  const [, before = "", after = ""] = /^([^:]{1,200}:) (.*)/.exec(row) ?? [];
  return has("introduces", before.slice(-50)) ? [before, after] : [row];
}

/** The lines of a pasted message, with wrapped ones joined and flattened ones parted. */
export function readLines(message: string): Line[] {
  const rows = plainText(message)
    .trim()
    .split(/ ?\n ?/);
  return unwrap(rows)
    .flatMap(splitIntroduction)
    .flatMap((row) => (rows.length === 1 || isFlattened(row) ? unflatten(row) : [row]))
    .map((line) => {
      const text = withoutBullet(line.replace(/^#{1,6} /, ""));
      return { text: text.replace(/ #{1,6}$/, ""), mark: line.slice(0, line.length - text.length).trim() };
    })
    .filter(({ text }) => /\p{L}/u.test(text));
}
