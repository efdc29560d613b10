import { findDates } from "../structure/dates.ts";
import { isProse, type Line, textOf } from "../structure/line.ts";
import { isUsualHeading } from "../structure/vocabulary.ts";

const isHeading = (line: Line): boolean => isUsualHeading(textOf(line));
const isText = (line: Line): boolean => line.isBullet || isProse(textOf(line));

/** A table's row, given as the lines in each of its cells, in the order in which it is read. */
export function rowToLines(row: readonly (readonly Line[])[]): Line[] {
  const cells = row.filter((lines) => lines.length > 0);
  const areColumns = cells.filter((lines) => lines.length > 1 && lines.some(isHeading)).length > 1;
  if (areColumns) return cells.flatMap((lines) => lines.map((line, n) => ({ ...line, opensColumn: n === 0 })));

  const isOneLine = cells.every((lines) => lines.length === 1) && !cells.flat().some(({ isBullet }) => isBullet);
  if (isOneLine)
    return cells.length > 0 ? [{ cells: cells.flat().flatMap((line) => line.cells), isBullet: false, gap: 1 }] : [];
  // A cell of dates is about the whole row, on whichever side it stands.
  const isMargin = (lines: readonly Line[]): boolean =>
    !lines.some(isText) && lines.some((line) => findDates(textOf(line)));
  const [first = [], ...rest] = cells;
  const cut = first.findIndex(isText);
  const lines =
    cut < 0
      ? cells.flat()
      : [
          ...first.slice(0, cut),
          ...rest.filter(isMargin).flat(),
          ...first.slice(cut),
          ...rest.filter((cell) => !isMargin(cell)).flat(),
        ];
  return lines.map((line, n) => (n === 0 ? { ...line, gap: 2 } : line));
}
