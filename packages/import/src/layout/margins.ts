import { findDates, isOnlyDates } from "../structure/dates.ts";
import { isProse } from "../structure/line.ts";
import { isUsualHeading, readLabel } from "../structure/vocabulary.ts";
import { isApart } from "./fragment.ts";
import type { Paragraph } from "./paragraphs.ts";

/** In ems: more than the space between two lines, and less than that between two jobs. */
const CLOSE = 1.9;
/** How many paragraphs on either side of the dates are looked at. */
const REACH = 25;

const isText = ({ text, bulletLeft }: Paragraph): boolean => isProse(text) || bulletLeft !== undefined;
const distance = (a: Paragraph, b: Paragraph): number => Math.max(a.y - b.last.y, b.y - a.last.y) / b.size;

/** The dates with the lines close above and below them, if they stand beside running text and not over it. */
function stackAround(dates: Paragraph, paragraphs: readonly Paragraph[]): Paragraph[] {
  const near = paragraphs.filter((other) => distance(other, dates) < 8);
  const text = near.filter((other) => isText(other) && isApart(other, dates));
  const isOverText = near.some(
    (other) => isText(other) && !isApart(other, dates) && other.y > dates.y && distance(other, dates) < 2 * CLOSE,
  );
  if (text.length === 0 || isOverText) return [];
  const isInMargin = (other: Paragraph): boolean =>
    text.every((beside) => isApart(other, beside) && other.left < beside.left === dates.left < beside.left);
  const margin = near
    .filter((other) => !isText(other) && isInMargin(other) && !(isUsualHeading(other.text) && isApart(other, dates)))
    .sort((a, b) => a.y - b.y);
  const bounds = margin.filter(
    (other) => other !== dates && (findDates(other.text) || isUsualHeading(other.text) || !readLabel(other.text).value),
  );
  const stack = [dates];
  const climb = (candidates: readonly Paragraph[]): void => {
    for (const next of candidates) {
      if (bounds.some((other) => Math.abs(other.y - next.y) < next.size / 2)) return;
      if (stack.some((member) => distance(member, next) <= CLOSE)) stack.push(next);
    }
  };
  climb(margin.filter((other) => other.y < dates.y - dates.size / 2 && !isApart(other, dates)).reverse());
  climb(margin.filter((other) => other.y >= dates.y - dates.size / 2 && other !== dates));
  return stack.sort((a, b) => (isApart(a, b) ? a.left - b.left : a.y - b.y));
}

/**
 * A margin may hold several lines about one job, such as its dates, employer and town, level with the job's text.
 * They become one, on the job's first line, so that they are not read into the middle of it.
 */
export function liftMargins(paragraphs: readonly Paragraph[]): Paragraph[] {
  const fromTop = paragraphs.toSorted((a, b) => a.y - b.y);
  const replaced = new Map<Paragraph, Paragraph[]>();
  const isFree = (other: Paragraph): boolean => !replaced.has(other);
  for (const [at, dates] of paragraphs.entries()) {
    if (!isOnlyDates(dates.text) || !isFree(dates)) continue;
    const place = fromTop.indexOf(dates);
    const stack = stackAround(dates, fromTop.slice(Math.max(0, place - REACH), place + REACH).filter(isFree));
    const [first] = stack;
    if (!first) continue;
    // Cells that are centred in their row come, in the file, just before the top of the row's tallest cell.
    const floor =
      paragraphs.slice(Math.max(0, at - REACH), at).findLast((other) => !stack.includes(other))?.last.y ?? Infinity;
    const rest = paragraphs.slice(at, at + REACH).filter((other) => isFree(other) && !stack.includes(other));
    const row = rest.slice(0, Math.max(0, rest.findIndex(isText)) + 1);
    const isCentred =
      row.every((other) => other.left > dates.right && other.y > floor) &&
      row.some((other) => other.y < first.y - first.size);
    const cells = isCentred ? [...stack, ...row.filter((other) => !isText(other))] : stack;
    const y = Math.min(
      ...stack.map((member) => member.y),
      ...(isCentred ? row.map((other) => other.y - other.size) : []),
    );
    for (const member of cells) replaced.set(member, []);
    replaced.set(dates, [{ ...first, y, last: { ...first.last, y }, cells }]);
  }
  return paragraphs.flatMap((paragraph) => replaced.get(paragraph) ?? paragraph);
}
