import type { Block } from "./markdown.ts";
import { hasPrivateTag, isClosingMark, isPrivateHeading, isPrivateMark, withoutTags } from "./private-marks.ts";
import { REASONS } from "./reasons.ts";
import { CV_TITLE } from "./source/titles.ts";
import type { LeaveOut } from "./types.ts";

export interface Section {
  readonly path: readonly Block[];
  readonly blocks: Block[];
}

const LONGEST_LABEL = 12;
const LONGEST_QUESTION = 40;
const JOBS = /^(?:\p{L}+ )?(?:experience|employment|career|jobs|roles|work)(?: history)?:?$/iu;
const SENTENCE = /[.!]$|[.!?] \p{Lu}/u;
/** A title with no date or emphasis, such as "Manager at Tarn Ltd." or "Project Kestrel". It does not end as a sentence. */
const NAMED = /^(?!.*(?:(?<!Inc|Ltd)[.!]$|\bI ))(?:.*(?:[,|@–—-]| at) \p{Lu}|\p{Lu}\S*(?: \p{Lu}\S*)+$)/u;

const isHeading = (block: Block | undefined): boolean => block?.type === "heading";
const isClosing = ({ type, text }: Block): boolean => type === "paragraph" && isClosingMark(text);
const isMark = (block: Block | undefined): boolean => block?.type === "paragraph" && isPrivateMark(block.text);
export const isList = (block: Block | undefined): boolean => /_list$|^table$/.test(block?.type ?? "");

/** A line that serves as a heading in notes that were not written as Markdown: bold, "Goals:", a question or a title. */
function isLabel({ type, text, isBold }: Block, next: Block | undefined, hasHeadings: boolean): boolean {
  const words = text.split(" ").length;
  if (type !== "paragraph" || !text || words > (text.endsWith("?") ? LONGEST_QUESTION : LONGEST_LABEL)) return false;
  if (SENTENCE.test(text) || (isList(next) ? text.endsWith(":") : next?.type !== "paragraph")) return false;
  const isTitle = !hasHeadings && words <= 5 && !/[\d,]|[.!] /.test(text);
  const leadsText = isList(next) || /[.!?]/.test(next?.text ?? "") || !/\p{Ll}/u.test(text);
  return isBold || /[?:]$/.test(text) || (isTitle && leadsText);
}

type TitleKind = "CV part in capitals" | "CV part" | "question" | "bold job" | "job" | "other";

/** Titles in pasted text have no levels, so a private one covers everything up to the next title of its kind. */
function titleKind({ type, text, isBold }: Block): TitleKind | undefined {
  const title = withoutTags(text.split(/(?<=[)\]]);? (?=\p{Lu})/u)[0] ?? "").trim();
  if (type !== "paragraph" || !title) return undefined;
  const isCapitals = !/\p{Ll}/u.test(title);
  // Achievements and projects are often parts of a job.
  if (CV_TITLE.test(title) && !/achievements|projects/i.test(title))
    return isCapitals ? "CV part in capitals" : "CV part";
  if (title.endsWith("?")) return "question";
  if (/\b(?:19|20)\d\d\b/.test(title) && (isBold || /^(?!.*(?:[.!]$|\bI )).*[,|(–—-]/.test(title)))
    return isBold ? "bold job" : "job";
  return isBold || NAMED.test(title) || (isCapitals && !SENTENCE.test(title)) ? "other" : undefined;
}

function indexAfter(blocks: readonly Block[], start: number, fits: (block: Block) => boolean): number {
  let at = start + 1;
  while (at < blocks.length && !fits(blocks[at] as Block)) at++;
  return at;
}

/** The index of the block that ends a private part: the next heading at its `level` or above, or title of its `kind`. */
function endOfPrivate(blocks: readonly Block[], start: number, level: number, kind?: TitleKind): number {
  const endsAt = (block: Block): boolean => {
    if (isHeading(block)) return block.level <= level || (level === 0 && kind !== undefined);
    return kind !== undefined && [kind, "CV part in capitals"].includes(titleKind(block) ?? "");
  };
  const end = indexAfter(blocks, start, endsAt);
  // A mark at its very end may be meant for the next heading.
  return end - 1 > start && isMark(blocks[end - 1]) && isHeading(blocks[end]) ? end - 1 : end;
}

/** Leaves out private sections. A mark on its own line covers the rest of its section, or the heading just after it. */
function withoutPrivate(blocks: readonly Block[], hasHeadings: boolean, leaveOut: LeaveOut): Block[] {
  const lastClosing = blocks.findLastIndex(isClosing);
  let level = 0;
  let end = 0;
  let jobsLevel: number | undefined;
  return blocks.filter((block, n) => {
    if (isHeading(block)) level = block.level;
    if (n < end || isClosing(block)) return false;
    const next = blocks[n + 1];
    const isTagged = hasPrivateTag(block.text);
    const kind = isTagged && !isMark(block) ? titleKind(block) : undefined;
    const isStruck = isHeading(block) && block.wasStruck && !block.text;
    const isTitle = isHeading(block) || isLabel(block, next, hasHeadings);
    if (isHeading(block) ? level <= (jobsLevel ?? 0) : CV_TITLE.test(block.text)) jobsLevel = undefined;
    if (isTitle && JOBS.test(block.text)) jobsLevel ??= level;
    const saysPrivate = isTitle && isPrivateHeading(block.text, jobsLevel !== undefined);
    if (!isMark(block) && !kind && !isStruck && !saysPrivate) return true;
    const marksHeading = isMark(block) && n > 0 && !isHeading(blocks[n - 1]) && isHeading(next);
    if (isMark(block) && n < lastClosing) end = indexAfter(blocks, n, isClosing) + 1;
    else if (marksHeading) end = endOfPrivate(blocks, n + 1, next?.level ?? 0);
    else end = endOfPrivate(blocks, n, level, kind === "other" ? undefined : kind);
    const reason = isStruck ? REASONS.struck : isTagged ? REASONS.private : REASONS.privateHeading;
    leaveOut({ line: block.line, endLine: blocks[end - 1]?.endLine ?? block.endLine }, reason);
    return false;
  });
}

/** The file's public blocks, grouped under their heading paths. */
export function readSections(all: readonly Block[], leaveOut: LeaveOut): Section[] {
  const hasHeadings = all.some(isHeading);
  const sections: Section[] = [{ path: [], blocks: [] }];
  let headings: Block[] = [];
  let labels: Block[] = [];
  withoutPrivate(all, hasHeadings, leaveOut).forEach((block, n, blocks) => {
    const current = sections.at(-1)?.blocks ?? [];
    if (isHeading(block)) {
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
