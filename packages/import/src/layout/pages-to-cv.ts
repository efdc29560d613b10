import type { Cv } from "../cv.ts";
import { isOnlyDates } from "../structure/dates.ts";
import { type Line, toCells } from "../structure/line.ts";
import { linesToCv } from "../structure/lines-to-cv.ts";
import { type Flow, findFlows } from "./columns.ts";
import { type Fragment, toRows } from "./fragment.ts";
import { joinWrapped } from "./hyphens.ts";
import { liftMargins } from "./margins.ts";
import { removeFurniture } from "./page-furniture.ts";
import { type Paragraph, runsOver, toParagraphs } from "./paragraphs.ts";

/** A list item that starts level with something else is a line of its own, unless that is an item too, or its date. */
function splitRow(row: readonly Paragraph[]): Paragraph[][] {
  const items = row.filter(({ bulletLeft }) => bulletLeft !== undefined);
  const others = row.filter((paragraph) => !items.includes(paragraph));
  const isOneLine = items[0] === row[0] && others.every(({ text }) => isOnlyDates(text));
  return isOneLine ? [[...row]] : [others, items].filter((part) => part.length > 0);
}

function toLines(flow: Flow): Line[] {
  const parts = flow.map((part) => toRows(liftMargins(toParagraphs(part))).flatMap(splitRow));
  for (const [n, rows] of parts.entries()) {
    const ending = parts[n - 1]?.at(-1);
    const [before, next] = [ending?.at(-1), rows[0]?.length === 1 ? rows[0][0] : undefined];
    if (!before || !next || !runsOver(before, next)) continue;
    ending?.splice(-1, 1, { ...before, text: joinWrapped(before.text, next.text) });
    rows.shift();
  }
  return parts.flatMap((rows) =>
    rows.map((row, n): Line => {
      const size = Math.max(...row.map((paragraph) => paragraph.size));
      const bottom = Math.max(...(rows[n - 1] ?? []).map(({ last }) => last.y));
      return {
        cells: row
          .flatMap((paragraph) => paragraph.cells ?? paragraph)
          .flatMap(({ text, look, size }) => toCells(text, look, size)),
        isBullet: row[0]?.bulletLeft !== undefined,
        gap: n === 0 ? Number.NaN : Math.max(0, ((row[0]?.y ?? 0) - bottom) / size - 1.2),
      };
    }),
  );
}

/** Reads text by where it stands on its pages. */
export function pagesToCv(printed: readonly (readonly Fragment[])[]): Cv {
  const { pages, removed } = removeFurniture(printed);
  const lines = findFlows(pages).flatMap((flow, column) =>
    toLines(flow).map((line, n) => ({ ...line, opensColumn: column > 0 && n === 0 })),
  );
  const cv = linesToCv(lines);
  return {
    ...cv,
    leftOut: [...cv.leftOut, ...removed.map((text) => ({ text, reason: "It is a page's header or footer." }))],
  };
}
