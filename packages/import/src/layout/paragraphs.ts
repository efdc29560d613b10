import { findDates, isOnlyDates, isPartOfDates } from "../structure/dates.ts";
import { type Cell, commonest, isNameLike, isProse, wordsIn } from "../structure/line.ts";
import { cueOf, headingWords, isRegion, isUsualHeading, readLabel, sectionKind } from "../structure/vocabulary.ts";
import { type Fragment, isApart, leftEdge } from "./fragment.ts";
import { joinWrapped } from "./hyphens.ts";

/** Placed where its first line is. */
export interface Paragraph extends Fragment {
  readonly last: Fragment;
  /** Where its first line comes in the file. */
  readonly order: number;
  /** What its last line leaves unused. */
  readonly room: number;
  /** If it stands for several lines of a margin. */
  readonly cells?: readonly Cell[];
}

/** No hard-wrapped text has longer lines. */
const LONGEST_LINE = 160;
const UNFINISHED = /(?:[,&/‐–-]|\b(?:an?|and|as|at|by|for|from|in|of|on|or|the|to|with))$/;

const startsLower = ({ text }: Fragment): boolean =>
  /^(?:[£$€]?(?!\d{4}\b)\d[\d,.]*[%kM]? )?\p{Ll}[^\s@./]*(?:\.?$|\.? )/u.test(text);
const firstWordWidth = ({ text, left, right }: Fragment): number =>
  ((right - left) * ((text.split(/(?<=[ -])/)[0]?.length ?? 0) + 0.5)) / text.length;

/** What a column's own lines show about how it is set. Distances are in ems. */
interface Setting {
  readonly above: (fragment: Fragment) => Fragment | undefined;
  readonly below: (fragment: Fragment) => Fragment | undefined;
  /** The distance from the line above. */
  readonly pitch: (fragment: Fragment) => number;
  /** The pitch inside a paragraph. */
  readonly leading: number;
  /** How far lines that start where this one does may run. */
  readonly margin: (fragment: Fragment) => number;
  readonly near: (fragment: Fragment) => Fragment[];
  readonly left: number;
  readonly right: number;
}

function measure(sorted: readonly Fragment[]): Setting {
  const place = new Map(sorted.map((fragment, n) => [fragment, n]));
  const near = (fragment: Fragment): Fragment[] => {
    const n = place.get(fragment) ?? 0;
    return sorted.slice(Math.max(0, n - 12), n + 12).filter(({ y }) => Math.abs(y - fragment.y) < 6 * fragment.size);
  };
  const inLine = (fragment: Fragment): Fragment[] => near(fragment).filter((other) => !isApart(other, fragment));
  const above: Setting["above"] = (fragment) => inLine(fragment).findLast(({ y, size }) => y < fragment.y - size / 2);
  const below: Setting["below"] = (fragment) => inLine(fragment).find(({ y, size }) => y > fragment.y + size / 2);
  const pitch: Setting["pitch"] = (fragment) => (fragment.y - (above(fragment)?.y ?? -Infinity)) / fragment.size;
  const pitches = sorted.filter(startsLower).map((fragment) => [Math.round(pitch(fragment) * 20) / 20, 1] as const);
  const margins = new Map<number, number>();
  for (const { left, right } of sorted)
    margins.set(Math.round(left), Math.max(right, margins.get(Math.round(left)) ?? 0));
  return {
    above,
    below,
    pitch,
    near,
    leading: commonest(pitches) ?? 1.5,
    margin: ({ left }) => margins.get(Math.round(left)) ?? 0,
    left: sorted.reduce((least, { left }) => Math.min(least, left), Infinity),
    right: Math.max(...margins.values()),
  };
}

/** A title or an employer, beside its dates, that is too long for a narrow column. */
function isWrappedName(last: Fragment, next: Fragment, setting: Setting): boolean {
  if (!next.text.includes(" ") && cueOf(next.text) === "organisation") return true;
  const near = setting.near(next);
  const isWhole = cueOf(last.text.split(" ").at(-1) ?? "") && !cueOf(next.text.split(" ")[0] ?? "");
  if (
    isWhole ||
    !isNameLike(next.text) ||
    (last.text + next.text).includes(", ") ||
    !near.some(({ text }) => isOnlyDates(text))
  )
    return false;
  const beside = near.filter((other) => isApart(other, last) && isApart(other, next));
  const right = Math.min(
    setting.right,
    ...beside.filter(({ left }) => left > last.right).map((other) => leftEdge(other) - next.size),
  );
  const left = Math.abs(last.left - next.left) < 1 ? last.left : setting.left;
  return right - left < 22 * next.size && last.right - last.left + firstWordWidth(next) > right - left;
}

function goesOn(paragraph: Paragraph, next: Fragment, setting: Setting): boolean {
  const { last } = paragraph;
  const { size } = next;
  const pitch = setting.pitch(next);
  if (next.bulletLeft !== undefined || Math.abs(last.size - size) > 0.6 || pitch > 2.1) return false;
  const joined = `${paragraph.text} ${next.text}`;
  const splitsDates = /\d (?:[-–—]|to)$/.test(last.text) && isOnlyDates(next.text) && !findDates(next.text)?.isRange;
  const parts = [paragraph.text, next.text];
  if (isOnlyDates(joined) || splitsDates || (parts.every(isPartOfDates) && !parts.every(isOnlyDates))) return true;
  if (
    last.look === next.look &&
    headingWords(paragraph.text) &&
    (sectionKind(paragraph.text) !== "other" || /&|\band\b/i.test(joined)) &&
    isUsualHeading(joined) &&
    pitch < 1.7
  )
    return true;

  const shifts = [
    next.left - paragraph.left,
    next.left - last.left,
    next.right - last.right,
    next.left + next.right - last.left - last.right,
  ];
  const isAligned = shifts.some((shift) => Math.abs(shift) < size / 3);
  if (pitch > setting.leading + 0.12 || last.text.length > LONGEST_LINE) return false;
  if (!isAligned && Math.abs(next.left - paragraph.left) > 3 * size) return false;

  const room = paragraph.room - firstWordWidth(next);
  const count = wordsIn(paragraph.text).length;
  const isUnfinished = UNFINISHED.test(last.text);
  if (startsLower(next)) return room < 3 * size || count > 5 || isUnfinished;
  const isDates =
    isOnlyDates(next.text) &&
    !(
      /^\d{4}\b/.test(next.text) &&
      !isNameLike(paragraph.text) &&
      last.look === next.look &&
      (isUnfinished || next.text.length < 6)
    );
  if (isDates || readLabel(next.text).label || isUsualHeading(next.text)) return false;
  // Text that starts under the bullet itself may be the next job's heading, so it needs more signs.
  if (Math.abs(next.left - (paragraph.bulletLeft ?? Infinity)) < size / 3) {
    const after = setting.below(next);
    const endsItem =
      /\.$/.test(next.text) || !after || after.bulletLeft !== undefined || setting.pitch(after) > pitch + 0.3;
    const isHeading = findDates(next.text)?.isRange || (isNameLike(next.text) && !endsItem);
    return (
      last.look === next.look && !isHeading && (isUnfinished || (room < size && count > 3 && !/[.!?]$/.test(last.text)))
    );
  }
  if (!isAligned) return false;
  // Text that hangs under a bullet's text is the same item.
  if (paragraph.bulletLeft !== undefined)
    return (room < 3 * size && count > 1 && !/^[\d\W]+$|@/.test(last.text)) || isUnfinished;
  if (last.look !== next.look || /^[^:]{2,25}: /.test(next.text)) return false;
  if (isUnfinished) return !findDates(next.text)?.isRange || isProse(paragraph.text);
  if (isRegion(next.text.split(", ")[2] ?? "") || /[.!?]$/.test(last.text)) return false;
  if ([paragraph, next].some(({ text }) => findDates(text)?.isRange && !isProse(text)) || isOnlyDates(last.text))
    return false;
  // In a list with no bullets, items stand a little further apart than the lines of one item.
  const isSetCloser = [last, setting.below(next)].some((other) => {
    const extra = other && setting.above(other)?.look === other.look ? setting.pitch(other) - pitch : 0;
    return extra > 0.12 && extra < 0.8;
  });
  if (room < 0 && count > 1 && isSetCloser && isNameLike(next.text)) return true;
  return isNameLike(paragraph.text)
    ? isWrappedName(last, next, setting)
    : room < size && count > 3 && (count > 5 || paragraph.y < last.y);
}

/** Joins the lines of one column that only its width has parted. */
export function toParagraphs(fragments: readonly Fragment[]): Paragraph[] {
  const sorted = fragments.toSorted((a, b) => a.y - b.y);
  const setting = measure(sorted);
  const order = new Map(fragments.map((fragment, n) => [fragment, n]));
  const byLastLine = new Map<Fragment | undefined, Paragraph>();
  for (const next of sorted) {
    const room = setting.margin(next) - next.right;
    const open = byLastLine.get(setting.above(next));
    if (open && goesOn(open, next, setting)) {
      byLastLine.delete(open.last);
      byLastLine.set(next, {
        ...open,
        text: joinWrapped(open.text, next.text),
        right: Math.max(open.right, next.right),
        last: next,
        room,
      });
    } else byLastLine.set(next, { ...next, last: next, room, order: order.get(next) ?? 0 });
  }
  return [...byLastLine.values()].sort((a, b) => a.order - b.order);
}

/** Whether a page's first line is the rest of the sentence that the page before ended in. */
export function runsOver(before: Paragraph, next: Paragraph): boolean {
  if (next.bulletLeft !== undefined || before.last.look !== next.look || /[.!?]$/.test(before.text)) return false;
  const isFull = Math.abs(before.last.left - next.left) < 1 && before.room < firstWordWidth(next);
  return (
    startsLower(next) ||
    UNFINISHED.test(before.text) ||
    (isFull && !cueOf(before.text) && !findDates(before.text) && !isNameLike(next.text))
  );
}
