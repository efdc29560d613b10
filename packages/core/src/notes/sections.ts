import type { Block, Prose } from "./markdown.ts";
import { hasPrivateTag, isClosingMark, isPrivateHeading, isPrivateMark } from "./private-marks.ts";
import { REASONS } from "./reasons.ts";

export interface Section {
  readonly path: readonly Prose[];
  readonly blocks: Block[];
}

type LeaveOut = (line: number, reason: string) => void;

const LONGEST_LABEL = 12;
const LONGEST_QUESTION = 40;

const isHeading = (block: Block | undefined): boolean => block?.type === "heading";
const isClosing = ({ type, text }: Block): boolean => type === "paragraph" && isClosingMark(text);
const isMark = (block: Block | undefined): boolean => block?.type === "paragraph" && isPrivateMark(block.text);
export const isList = (block: Block | undefined): boolean => /_list$|^table$/.test(block?.type ?? "");

/** A line that serves as a heading in notes that were not written as Markdown: bold, "Goals:", a question or a title. */
function isLabel(block: Block, next: Block | undefined, hasHeadings: boolean): boolean {
  const { type, text, isBold } = block;
  const words = text.split(" ").length;
  const isQuestion = text.endsWith("?");
  if (type !== "paragraph" || !text || words > (isQuestion ? LONGEST_QUESTION : LONGEST_LABEL)) return false;
  if (/[.!]$|[.!?] \p{Lu}/u.test(text)) return false;
  if (text.endsWith(":") && isList(next)) return false;
  if (next?.type !== "paragraph" && !isList(next)) return false;
  const isTitle = !hasHeadings && words <= 5 && !/[\d,]/.test(text);
  return (
    isBold ||
    isQuestion ||
    text.endsWith(":") ||
    (isTitle && (isList(next) || /[.!?]/.test(next?.text ?? "") || !/\p{Ll}/u.test(text)))
  );
}

/** Leaves out private sections. A mark on its own line covers the rest of its section, or the heading just after it. */
function withoutPrivate(blocks: readonly Block[], leaveOut: LeaveOut): Block[] {
  const hasHeadings = blocks.some(isHeading);
  const lastClosing = blocks.findLastIndex(isClosing);
  let level = 0;
  /** While set, everything is private until a heading of this level or higher, or until the closing mark. */
  let until: number | "closed" | undefined;
  return blocks.filter((block, n) => {
    if (isHeading(block)) level = block.level;
    if (isHeading(block) && typeof until === "number" && level <= until) until = undefined;
    if (isClosing(block) && until === "closed") until = undefined;
    if (until !== undefined || isClosing(block)) return false;
    const marksHeading = (at: number): boolean =>
      at > 0 && isMark(blocks[at]) && !isHeading(blocks[at - 1]) && isHeading(blocks[at + 1]) && at > lastClosing;
    if (marksHeading(n)) return false;
    const isMarked = isMark(block) || marksHeading(n - 1);
    const isStruck = isHeading(block) && block.wasStruck && !block.text;
    const isTitle = isHeading(block) || isLabel(block, blocks[n + 1], hasHeadings);
    if (!isMarked && !isStruck && !(isTitle && isPrivateHeading(block.text))) return true;
    if (isStruck) leaveOut(block.line, REASONS.struck);
    else leaveOut(block.line, isMarked || hasPrivateTag(block.text) ? REASONS.private : REASONS.privateHeading);
    until = isMark(block) && n < lastClosing ? "closed" : level;
    return false;
  });
}

/** The file's public blocks, grouped under their heading paths. */
export function readSections(all: readonly Block[], leaveOut: LeaveOut): Section[] {
  const hasHeadings = all.some(isHeading);
  const sections: Section[] = [{ path: [], blocks: [] }];
  let headings: Block[] = [];
  let labels: Block[] = [];
  withoutPrivate(all, leaveOut).forEach((block, n, blocks) => {
    const current = sections.at(-1)?.blocks ?? [];
    if (block.type === "heading") {
      headings = [...headings.filter(({ level }) => level < block.level), block];
      labels = [];
    } else if (isLabel(block, blocks[n + 1], hasHeadings) && (current.length > 0 || labels.length < 3)) {
      // A question that was left unanswered is no part of the next one.
      labels = current.length > 0 ? [block] : [...labels.filter(({ text }) => !text.endsWith("?")), block];
    } else {
      current.push(block);
      return;
    }
    sections.push({ path: [...headings, ...labels], blocks: [] });
  });
  return sections;
}
