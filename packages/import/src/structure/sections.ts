import { findDates } from "./dates.ts";
import { best, type Cell, isCapitals, isProse, type Line, plainLook, textOf, wordsIn } from "./line.ts";
import { cueOf, headingWords, isUsualHeading, readLabel, type SectionKind, sectionKind } from "./vocabulary.ts";

export interface RawSection {
  /** "head" is what comes before the first heading of a column. "unknown" is under a heading that names no kind. */
  readonly kind: SectionKind | "head" | "unknown";
  readonly heading: string;
  readonly lines: Line[];
}

const styleOf = ({ look, text }: Cell): string => `${look} ${isCapitals(text)} ${text.endsWith(":")}`;
const isShort = (text: string): boolean =>
  wordsIn(text).length <= 6 && !isProse(text) && !/[@,|]|: |[\p{L}\d]\d|\d\p{L}/u.test(text.replace(/^\d{1,2}\b/, ""));
const isPrivate = (kind: string | undefined): boolean => kind === "referees" || kind === "personal";
const holdsEntries = (kind: string | undefined): boolean => kind === "jobs" || kind === "education";

/** "SKILLS: Welding, rigging" as a heading and its first line. */
function splitRunIn(line: Line): Line {
  const [first, ...rest] = line.cells;
  const [, label = "", text = ""] = /^([^:]{4,40}:) (.+)/.exec(first?.text ?? "") ?? [];
  return first && isUsualHeading(label)
    ? { ...line, cells: [{ ...first, text: label }, { ...first, text }, ...rest] }
    : line;
}

/** A label on one line and its value on the next are one field. */
function joinLabels(lines: readonly Line[]): Line[] {
  const isLabel = (line: Line | undefined): boolean => {
    const { label, value } = readLabel(line ? textOf(line) : "");
    return !!label && label !== "duties" && !value && !line?.isBullet;
  };
  const fields = lines.flatMap((line, n) => {
    const next = lines[n + 1];
    if (isLabel(line)) return next && !isLabel(next) ? { ...line, cells: [...line.cells, ...next.cells] } : line;
    return isLabel(lines[n - 1]) ? [] : line;
  });
  // So are "From" and "To".
  const dateIn = (line: Line | undefined): string => {
    const { label, value } = readLabel(line ? textOf(line, "\t") : "");
    return label === "dates" && !findDates(value)?.isRange ? value : "";
  };
  return fields.flatMap((line, n) => {
    const [cell] = line.cells;
    const [start, end] = [dateIn(line), dateIn(fields[n + 1])];
    if (cell && start && end) return { ...line, cells: [{ ...cell, text: `${start} – ${end}` }] };
    return start && dateIn(fields[n - 1]) ? [] : line;
  });
}

function displayed(heading: string): string {
  const text = heading.replace(/^\d{1,2}[.)]? |:$/g, "");
  const words = headingWords(text);
  const isSpaced = words && words.length !== wordsIn(text).length;
  const plain = isSpaced ? words.join(" ") : isCapitals(text) ? text.toLowerCase() : text;
  return plain.replace(/^./, (letter) => letter.toUpperCase());
}

/** The styles that only headings have, so that any short line in one of them is a heading, whatever it says. */
function headingStyles(lines: readonly Line[], plain: string | undefined): Set<string> {
  const styles = new Set<string>();
  const shared = new Set<string>();
  let kind: SectionKind | undefined;
  let above: Cell | undefined;
  for (const line of lines) {
    const [cell] = line.cells;
    if (!cell) continue;
    const style = styleOf(cell);
    if (isUsualHeading(cell.text)) {
      kind = sectionKind(cell.text);
      if (cell.look !== plain || isCapitals(cell.text)) styles.add(style);
    } else if (kind && !isPrivate(kind)) {
      const isEntry = findDates(cell.text) || (cueOf(cell.text) && !sectionKind(cell.text));
      if (isEntry || (above && isUsualHeading(above.text)) || !isShort(cell.text)) shared.add(style);
    }
    above = cell;
  }
  return new Set([...styles].filter((style) => !shared.has(style)));
}

/** The lines under each heading. What a heading looks like is learnt from those that have the usual words. */
export function findSections(lines: readonly Line[]): RawSection[] {
  const plain = plainLook(lines);
  const styles = headingStyles(lines, plain);
  const usual = lines.flatMap(({ cells: [cell], isBullet }) =>
    cell && isUsualHeading(cell.text) && !(isBullet && cell.look === plain) ? [cell] : [],
  );
  const model = best(usual, ({ text, size }) => size + (holdsEntries(sectionKind(text)) ? 1000 : 0));

  function isHeading(line: Line, cell: Cell, open: RawSection): boolean {
    const { text, look, size } = cell;
    if (!model || (line.isBullet && look === plain)) return false;
    const isAlone = line.cells.length === 1;
    const isLikeModel = styleOf(cell) === styleOf(model);
    const isUsual = isUsualHeading(text);
    const kind = sectionKind(isUsual || /private|confidential/i.test(text) ? text : (text.split(" ").at(-1) ?? ""));
    // What is under a private heading stays there, sub-headings and all.
    if (isPrivate(open.kind) && size < openSize && size < model.size) return false;
    if (!isUsual) {
      // A referee's name may look just like a heading, and so may the owner's.
      if (
        !isShort(text) ||
        (!kind && (isPrivate(open.kind) || (open === sections[0] && (open.lines.length < 3 || cueOf(text)))))
      )
        return false;
      if (size < model.size && holdsEntries(open.kind)) return false;
      return (
        styles.has(styleOf(cell)) ||
        (isLikeModel && isAlone && !!kind && !cueOf(text) && (look !== plain || isCapitals(text)))
      );
    }
    // "Achievements" under each job is a label.
    const isRepeat = (other: Cell): boolean => other !== line.cells[0] && other.text === text && other.size === size;
    if (kind === "other" && holdsEntries(open.kind) && usual.some(isRepeat)) return false;
    if (isLikeModel && (isAlone || look !== plain || isCapitals(text) || line.gap > 0)) return true;
    if (!isAlone) return isCapitals(text) && size >= model.size && (look !== plain || isCapitals(model.text));
    if (isPrivate(kind) || size > model.size) return true;
    if (holdsEntries(open.kind))
      return readLabel(text).label !== "duties" && size >= model.size && (look === model.look || isCapitals(text));
    return open.kind === "head" || look !== plain || isCapitals(text) || (look === model.look && line.gap > 0);
  }

  let open: RawSection = { kind: "head", heading: "", lines: [] };
  let openSize = 0;
  const sections = [open];
  const start = (kind: RawSection["kind"], heading: string): void => {
    open = { kind, heading, lines: [] };
    sections.push(open);
  };
  for (const line of lines) {
    if (line.opensColumn) start("head", "");
    const [cell, ...rest] = splitRunIn(line).cells;
    if (cell && isHeading({ ...line, cells: [cell, ...rest] }, cell, open)) {
      start(sectionKind(cell.text) ?? "unknown", displayed(cell.text));
      openSize = cell.size;
      if (rest.length > 0) open.lines.push({ ...line, cells: rest });
    } else if (textOf(line)) open.lines.push(line);
  }
  return sections
    .filter((section) => section.lines.length > 0)
    .map((section) => ({ ...section, lines: joinLabels(section.lines) }));
}
