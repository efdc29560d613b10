import { best, isNameLike, wordsIn } from "./line.ts";
import { splitNames } from "./names.ts";
import type { Row } from "./rows.ts";
import { readLabel } from "./vocabulary.ts";

/** The rows of one entry. */
export interface Block {
  readonly heading: Row[];
  readonly body: Row[];
}

const MOST_ABOVE = 4;
const MOST_BELOW = 3;

const namesIn = (rows: readonly Row[]): ReturnType<typeof splitNames> =>
  splitNames(rows.map(({ names }) => names ?? ""));
const countNames = (rows: readonly Row[]): number => namesIn(rows).filter(({ cue }) => cue !== "place").length;
const isName = (row: Row | undefined): row is Row => row?.names !== undefined && !row.dates;

/** The rows that each hold up an entry: those with dates, and those that plainly name a job and have none near. */
function findAnchors(rows: readonly Row[]): number[] {
  const hasRanges = rows.some(({ dates }) => dates?.isRange);
  return rows.flatMap((row, n) => {
    if (row.dates) return row.isBullet && hasRanges && !row.dates.isRange ? [] : [n];
    if (!isName(row) || rows[n - 1]?.names !== undefined) return [];
    let end = n;
    while (isName(rows[end]) && end - n <= MOST_ABOVE) end++;
    const names = namesIn(rows.slice(n, end));
    const isJob =
      names.length > 1 && names.some(({ cue }) => cue === "title") && names.every(({ text }) => isNameLike(text));
    return isJob && !rows[end]?.dates ? [n] : [];
  });
}

/** Some CVs close each job with its dates. They are moved up to its heading, or each would be taken for the next job's. */
function liftClosingDates(rows: readonly Row[]): Row[] {
  const first = rows.findIndex(({ dates }) => dates);
  const areBare = rows.every(({ dates, names = "" }) => !dates || !/\p{L}/u.test(names));
  if (!areBare || !rows.at(-1)?.dates || !isName(rows[0]) || isName(rows[first - 1])) return [...rows];
  const lifted: Row[] = [];
  for (const row of rows) {
    const at = row.dates
      ? lifted.findLastIndex((other) => other.names !== undefined && isNameLike(other.text)) + 1
      : lifted.length;
    lifted.splice(at, 0, row.dates ? { ...row, gap: 0 } : row);
  }
  return lifted;
}

/** Cuts a section into entries. Rows before the first one are returned apart. */
export function findBlocks(section: readonly Row[], plain: string | undefined): { lead: Row[]; blocks: Block[] } {
  const rows = liftClosingDates(section);
  const anchors = findAnchors(rows);
  const starts: number[] = [];
  for (const [n, anchor] of anchors.entries()) {
    const floor = (anchors[n - 1] ?? -1) + 1;
    const options = [anchor];
    for (let at = anchor - 1; at >= floor && anchor - at <= MOST_ABOVE && isName(rows[at]); at--) options.push(at);
    const earliest = options.at(-1) ?? anchor;
    const widest = Math.max(...options.map((at) => rows[at]?.gap ?? 0));
    const followsText = earliest > floor;
    const [firstStart = 0] = starts;

    // An entry opens where there is most room above it, and opens as the first one did.
    const score = (at: number): number => {
      const above = rows.slice(at, anchor);
      const fits = (row: Row): number => {
        if (!isNameLike(row.text)) return row.look === plain && !namesIn([row])[0]?.cue && row.names ? -1 : 0.5;
        return followsText ? (row.look === plain ? 0.6 : 1.5) : 0;
      };
      return (
        (Number.isNaN(widest) || (rows[at]?.gap ?? 0) < widest - 0.15 ? 0 : 2.5) +
        (rows[at]?.look === rows[firstStart]?.look ? 1.5 : 0) +
        (above.length === (anchors[0] ?? 0) - firstStart ? 1.5 : 0) +
        above.reduce((sum, row) => sum + fits(row), 0)
      );
    };
    starts.push(n === 0 ? earliest : (best(options, score) ?? anchor));
  }

  const blocks = anchors.map((anchor, n): Block => {
    const heading = rows.slice(starts[n], anchor + 1);
    const body = rows.slice(anchor + 1, starts[n + 1]);
    for (let taken = 0; taken < MOST_BELOW && isName(body[0]); taken++) {
      const [row] = body;
      const names = namesIn([row]);
      const has = namesIn(heading);
      const isNeeded = countNames(heading) < 2 || names.some(({ cue }) => cue && !has.some((name) => name.cue === cue));
      const isPlace = taken === 0 || names.some(({ cue }) => cue === "place") || row.look !== plain;
      const isNamed = isNameLike(row.text) || row.look !== plain || !!names[0]?.cue;
      const fits = isNeeded
        ? isNamed || (countNames(heading) < 2 && wordsIn(row.text).length <= 4)
        : isNameLike(row.text) &&
          wordsIn(row.text).length <= 5 &&
          !/\d|:|(?<![\p{L}-])\p{Ll}{5}/u.test(row.text) &&
          (isPlace || body.length > 1);
      if (!fits) break;
      heading.push(row);
      body.shift();
    }
    // A form may name the employer after the duties.
    const isField = (row: Row): boolean => isName(row) && !!readLabel(row.names ?? "").label;
    return { heading: [...heading, ...body.filter(isField)], body: body.filter((row) => !isField(row)) };
  });
  return { lead: rows.slice(0, starts[0]), blocks };
}
