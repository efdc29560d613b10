import type { Cell } from "../structure/line.ts";

/** Text on one printed line, with no wide gap in it. Lengths are in the unit of `size`, and `y` grows downwards. */
export interface Fragment extends Cell {
  readonly left: number;
  readonly right: number;
  /** Of the baseline. */
  readonly y: number;
  /** Where its bullet stands, if it has one. */
  readonly bulletLeft?: number;
}

export const leftEdge = ({ left, bulletLeft }: Fragment): number => bulletLeft ?? left;

/** Side by side, with neither reaching over the other. */
export const isApart = (a: Fragment, b: Fragment): boolean => a.right <= leftEdge(b) || b.right <= leftEdge(a);

/** From the top down, each row from left to right. */
export function toRows<Item extends Fragment>(items: readonly Item[]): Item[][] {
  const rows: Item[][] = [];
  for (const item of items.toSorted((a, b) => a.y - b.y)) {
    const row = rows.at(-1);
    if (row?.[0] && item.y - row[0].y < 0.55 * Math.min(item.size, row[0].size)) row.push(item);
    else rows.push([item]);
  }
  return rows.map((row) => row.sort((a, b) => a.left - b.left));
}
