import { findDates } from "../structure/dates.ts";
import { best } from "../structure/line.ts";
import { type Fragment, toRows } from "./fragment.ts";

const PAGE_NUMBER =
  /\b(?:page|seite|página) \d{1,2}\b|^[-–\s]*\d{1,2}(?: ?(?:\/|of) ?\d{1,2})?[-–\s]*$|[|·–—] \d{1,2}(?: ?\/ ?\d{1,2})?$/i;
const EDGE_ROWS = 2;

const shape = ({ text }: Fragment): string => text.replace(/\d+/g, "0");

/** Takes headers and footers off the pages. The first page keeps its header, which may be all that has the name. */
export function removeFurniture(pages: readonly (readonly Fragment[])[]): { pages: Fragment[][]; removed: string[] } {
  const name = best(pages[0] ?? [], ({ size }) => size)?.text.toLowerCase() ?? "";
  const edges = pages
    .map(toRows)
    .map((rows) => ({ top: rows.slice(0, EDGE_ROWS), foot: rows.slice(EDGE_ROWS).slice(-EDGE_ROWS), rows }));
  const removed = new Set(
    edges.flatMap(({ top, foot, rows }, page) => {
      const elsewhere = edges.flatMap((other, n) => (n === page ? [] : [...other.top, ...other.foot].flat()));
      const isRepeated = (fragment: Fragment): boolean =>
        !findDates(fragment.text)?.isRange &&
        elsewhere.some((other) => shape(other) === shape(fragment) && Math.abs(other.y - fragment.y) < 1);
      const hasName = ({ text }: Fragment): boolean =>
        name.includes(" ") && text.toLowerCase().includes(name) && text.length < name.length + 70;
      const isOutermost = (row: Fragment[]): boolean => row === rows[0] || row === rows.at(-1);
      return [...(page > 0 ? top : []), ...foot]
        .filter(
          (row) =>
            row.every(isRepeated) ||
            (isOutermost(row) && row.some((fragment) => PAGE_NUMBER.test(fragment.text) || hasName(fragment))),
        )
        .flat();
    }),
  );
  const isNumber = ({ text }: Fragment): boolean => /^page \d+(?: of \d+)?$|\bpage \d+ of \d+$/i.test(text);
  for (const fragment of pages.flat().filter(isNumber)) removed.add(fragment);
  return {
    pages: pages.map((page) => page.filter((fragment) => !removed.has(fragment))),
    removed: [...new Set([...removed].map(({ text }) => text))],
  };
}
