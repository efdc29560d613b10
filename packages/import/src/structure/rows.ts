import { type Dates, findDates, isOnlyDates, withoutDuration } from "./dates.ts";
import { isNameLike, isProse, type Line, textOf, wordsIn } from "./line.ts";
import { cueOf, isUsualHeading, readLabel } from "./vocabulary.ts";

/** A line in a section of jobs or courses. */
export interface Row {
  /** The whole line, for when it turns out to be no part of a heading. */
  readonly text: string;
  /** What it would add to a heading, without its dates. Running text has none. */
  readonly names?: string;
  readonly dates?: Dates;
  readonly look: string;
  readonly gap: number;
  readonly isBullet: boolean;
}

const hasWords = (text: string): boolean => /\p{L}/u.test(text);
const hasCue = (text: string): boolean => text.split(/[,\t]| at /).some(cueOf);

/** Dates that head an entry stand at an edge of the line or between separators, and not inside a sentence. */
function headingDates(text: string): Dates | undefined {
  const dates = findDates(text);
  if (!dates) return undefined;
  const { before, after, isRange } = dates;
  const opens = !hasWords(readLabel(before).value) || /[\t|·•,:([–—-]\s?$/.test(before);
  const closes = !hasWords(after) || /^\s?[\t|·•,:.()\]–—-]/.test(after);
  if (isProse(before.split("\t").at(-1) ?? "") || /\b(?:in|of|the|for|between)\s$/.test(before)) return undefined;
  if (isRange) return opens || isNameLike(before) || (closes && hasCue(before)) ? dates : undefined;
  return (opens && closes) || (opens && isNameLike(after)) || (closes && isNameLike(before) && hasCue(before))
    ? dates
    : undefined;
}

/** "Cook, The Bell. Made the pies." as the names and the running text that follows them. */
function splitOffProse(text: string): [names: string, prose: string] {
  const stops = [...text.matchAll(/\t|(?<=\p{Ll}{3}|\))[.:] |^[).:]+ | [-–—] /gu)];
  const stop = stops.find(({ index, 0: mark }, n) => {
    const next = text.slice(index + mark.length, stops[n + 1]?.index);
    return (
      isProse(next) && !(mark === "\t" && isNameLike(next.split(",")[0] ?? "") && hasCue(next.split(",")[0] ?? ""))
    );
  });
  if (stop) return [text.slice(0, stop.index), text.slice(stop.index + stop[0].length)];
  return isProse(text) && !isNameLike(text.split(",")[0] ?? "") ? ["", text] : [text, ""];
}

function readRow(line: Line, plain: string | undefined): Row[] {
  const text = textOf(line);
  const tabbed = withoutDuration(textOf(line, "\t"));
  const look = (line.cells.find((cell) => !isOnlyDates(cell.text)) ?? line.cells[0])?.look ?? "";
  const row: Row = { text, look, gap: line.gap, isBullet: line.isBullet };
  const { label, value } = readLabel(tabbed);
  // The heading row of a table, or "Responsibilities:".
  if (line.cells.filter((cell) => readLabel(cell.text).value === "").length > line.cells.length / 2) return [];
  if (label === "duties")
    return [
      { ...row, text: value, names: line.cells.length > 1 && isNameLike(value) && !isProse(value) ? value : undefined },
    ];
  if (label === "personal" || label === "referee" || label === "contact") return [{ ...row, text: textOf(line, ": ") }];

  const dates = headingDates(tabbed);
  if (dates) {
    const [after, prose] = splitOffProse(dates.after);
    const names = `${dates.before}\t${after}`.replace(/[([]\t\s?[)\]]/, "\t");
    const isListed = line.isBullet && look === plain && hasWords(names + prose);
    if (isListed && !(hasCue(names) && isNameLike(names))) return [row];
    if (!hasWords(names) && prose && !dates.isRange && line.cells.length === 1) return [row];
    const body = {
      text: hasWords(names) || line.cells.length > 1 ? prose.trim() : text,
      look: plain ?? "",
      gap: 0,
      isBullet: false,
    };
    return [{ ...row, names, dates }, ...(prose ? [body] : [])];
  }
  const isLabel = !label && (/:$|^[^\t]{3,30}: (?:\d|.*,)/.test(tabbed) || isUsualHeading(text));
  const isListed = line.isBullet && (look === plain || !isNameLike(text));
  const isRunning = line.cells.some(
    (cell) => isProse(cell.text) && (look === plain || /[.!?]$/.test(text) || wordsIn(text).length > 14),
  );
  return [isLabel || isListed || (isRunning && !label) ? row : { ...row, names: tabbed }];
}

export const readRows = (lines: readonly Line[], plain: string | undefined): Row[] =>
  lines.flatMap((line) => readRow(line, plain));
