import { findDates, isOnlyDates } from "../structure/dates.ts";
import { best, commonest, isCapitals, isProse, wordsIn } from "../structure/line.ts";
import { isUsualHeading } from "../structure/vocabulary.ts";
import { type Fragment, leftEdge, toRows } from "./fragment.ts";

/** A stretch of a page that no text crosses at `x`. */
interface Split {
  readonly x: number;
  readonly left: Fragment[];
  readonly right: Fragment[];
}

/** Which column goes on from the text above and into the next page. In a newspaper's, the right goes on from the left. */
type Main = "left" | "right" | "newspaper";

const crosses = (fragment: Fragment, x: number): boolean => leftEdge(fragment) < x && fragment.right > x;
const length = (fragments: readonly Fragment[]): number => fragments.reduce((sum, { text }) => sum + text.length, 0);
const width = (side: readonly Fragment[]): number =>
  Math.max(...side.map(({ right }) => right)) - Math.min(...side.map(leftEdge));
const splitAt = (x: number, fragments: readonly Fragment[]): Split => ({
  x,
  left: fragments.filter((fragment) => leftEdge(fragment) < x),
  right: fragments.filter((fragment) => leftEdge(fragment) >= x),
});

/** Not a skill called "Training", nor a label that every job has. */
function findHeadings(fragments: readonly Fragment[]): Set<Fragment> {
  const plain = commonest(fragments.map(({ look, text }) => [look, text.length] as const));
  const usual = fragments.filter(
    ({ text, look, bulletLeft }) =>
      bulletLeft === undefined && (look !== plain || isCapitals(text)) && isUsualHeading(text),
  );
  return new Set(usual.filter((heading) => usual.every((other) => other === heading || other.text !== heading.text)));
}

/** Two columns each have their own headings. A margin of dates, labels or headings belongs to the text beside it. */
function areColumns({ left, right }: Split, headings: ReadonlySet<Fragment>): boolean {
  const [minor, major] = length(left) < length(right) ? [left, right] : [right, left];
  const isHeaded = (side: readonly Fragment[]): boolean => side.some((fragment) => headings.has(fragment));
  const hasRange = (side: readonly Fragment[]): boolean =>
    side.some(({ text }) => findDates(text)?.isRange && !isProse(text));
  const text = minor.filter((fragment) => !headings.has(fragment));
  const level = text.filter(({ y }) => major.some((fragment) => Math.abs(fragment.y - y) < 2));
  if (isHeaded(minor) && isHeaded(major)) {
    const dates = level.filter((fragment) => isOnlyDates(fragment.text));
    return text.length >= minor.length / 2 && (dates.length < 2 || dates.length < text.length / 5 || hasRange(major));
  }
  if (!isHeaded(major) && !(isHeaded(minor) && hasRange(major))) return false;
  return (
    text.length > 3 &&
    level.length < 0.6 * text.length &&
    !hasRange(text) &&
    text.filter((fragment) => findDates(fragment.text)).length < 2
  );
}

/** Columns that start part of the way down start at a heading, and the short lines above it are not in them. */
function trimTop(band: Fragment[], x: number, headings: ReadonlySet<Fragment>): Fragment[] {
  const top = band.find((fragment) => leftEdge(fragment) >= x && headings.has(fragment));
  if (!top) return band;
  const over = band.filter((other) => other.y < top.y - top.size && leftEdge(other) >= x);
  const isMidSection = [...headings].some(({ y }) => y < (band[0]?.y ?? 0));
  const isLevel = band.some((other) => headings.has(other) && other.left < x && Math.abs(other.y - top.y) < top.size);
  const isMargin = over.every(({ text }) => isOnlyDates(text) || wordsIn(text).length < 5);
  const startsLower = isMargin && ((isMidSection && isLevel) || over.some(({ text }) => isOnlyDates(text)));
  return startsLower ? band.filter(({ y }) => y > top.y - top.size) : band;
}

function findSplit(fragments: readonly Fragment[]): Split | undefined {
  const rows = toRows(fragments);
  const headings = findHeadings(fragments);
  const edges = [...new Set(fragments.map((fragment) => Math.floor(leftEdge(fragment) - 1)))].sort((a, b) => b - a);
  const splits = edges.flatMap((x) => {
    const bands: Fragment[][] = [[]];
    for (const row of rows) {
      if (row.some((fragment) => crosses(fragment, x))) bands.push([]);
      else bands.at(-1)?.push(...row);
    }
    return bands
      .filter((band) => band.length > 3)
      .map((band) => splitAt(x, trimTop(band, x, headings)))
      .filter((split) => split.left.length > 1 && split.right.length > 1 && areColumns(split, headings));
  });
  return best(splits, ({ left, right }) => left.length + right.length);
}

function chooseMain({ left, right }: Split): Main {
  const ratio = width(left) / width(right);
  const opensSection = toRows(right)
    .slice(0, 2)
    .some(([first]) => first && isUsualHeading(first.text));
  if (ratio > 0.8 && ratio < 1.25) return opensSection ? "left" : "newspaper";
  return ratio > 1 ? "left" : "right";
}

/** A column, as its parts on each page. */
export type Flow = Fragment[][];

/** The main text first, then whatever stands beside it. Each runs on from page to page. */
export function findFlows(pages: readonly (readonly Fragment[])[]): Flow[] {
  const main: Flow = [];
  const asides: Flow[] = [];
  let last: { x: number; which: Main; aside: Flow } | undefined;
  for (const page of pages) {
    const goesOn = last && !page.some((fragment) => crosses(fragment, last?.x ?? 0)) ? last : undefined;
    const split = goesOn ? splitAt(goesOn.x, page) : findSplit(page);
    if (!split) {
      main.push([...page]);
      last = undefined;
      continue;
    }
    last = goesOn ?? { x: split.x, which: chooseMain(split), aside: [] };
    if (!goesOn) asides.push(last.aside);
    // The order in which the text was written is kept, as it tells which cell of a table comes first.
    const inColumn = (side: readonly Fragment[]): Fragment[] => page.filter((fragment) => side.includes(fragment));
    const inside = new Set([...split.left, ...split.right]);
    const top = Math.min(...[...inside].map(({ y }) => y));
    const outside = page.filter((fragment) => !inside.has(fragment));
    const [first, second] = last.which === "right" ? [split.right, split.left] : [split.left, split.right];
    main.push(
      outside.filter(({ y }) => y < top),
      inColumn(first),
    );
    (last.which === "newspaper" ? main : last.aside).push(inColumn(second));
    main.push(outside.filter(({ y }) => y >= top));
  }
  const flows = [main, ...asides]
    .map((flow) => flow.filter((part) => part.length > 0))
    .filter((flow) => flow.length > 0);
  // A column may hold columns of its own.
  return asides.length === 0 ? flows : flows.flatMap(findFlows);
}
