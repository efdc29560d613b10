import { splitSentences } from "../text/index.ts";
import type { Block } from "./markdown.ts";
import { hasPrivateTag, isPrivateHeading, isPrivateMark } from "./private-marks.ts";
import { REASONS } from "./reasons.ts";
import { isList } from "./sections.ts";
import type { LeaveOut, Lines, Passage } from "./types.ts";

export type Heading = Pick<Block, "text" | "links">;
/** A row also has its `cells` without their columns' names, for the screens to read as a label and its value. */
export type Found = Heading & Lines & Pick<Passage, "kind"> & { readonly cells?: string };

/** Where a block stands: under which headings, lead-in and parent item. */
export interface Place {
  readonly path: readonly Heading[];
  readonly depth: number;
  readonly parent?: Found | undefined;
  readonly leadIn?: Found | undefined;
  readonly keep: (passage: Found, place: Place) => Found | undefined;
  readonly leaveOut: LeaveOut;
}

const POINTS_AT_LIST = /\b(?:these|following|below|as follows)\b/i;
const ONLY_INTRODUCES = /^(?:what|how|why) [^\d,.]{1,35}$/i;
const OWN_CALLOUT = /^\[!(?:note|info|tip|important|warning|caution|summary|abstract|success)\]\+?(?!-) ?/i;
const TICKED = /^(?:yes|y|true|x|\[x\]|[✓✔✅]\uFE0F?)$/iu;
const FORM_FIELD =
  /^(?:(?:full )?name|nationality|gender|age|born|e-?mail|phone|mobile|address|location|.*birth|.* status|.*:)$/i;
/** Some CVs set a job's dates as a block quote: "> 2019 - 2021, Leeds". */
const DATES =
  /^[^\p{L}\d"“]*(?:\p{L}{3,9}\.? |\d\d?[/.])?(?:19|20)\d\d(?:$|\W{1,4}(?:to |\S+ )?(?:\d|present|now|current))|^[^"“!]{0,80}\d{4} ?(?:[-–—~]|to) ?(?:\S+ ?)?(?:\d{4}|present|now|current)[^"“.!]{0,60}$/iu;

/** Only a short line counts, because a sentence may use the word "private" and still be public. */
const isPrivateTitle = (text: string): boolean => text.length < 50 && isPrivateHeading(text);
const textOf = (block: Block): string => [block.text, ...block.children.map(textOf)].filter(Boolean).join(" ");

/** Splits a paragraph that precedes a list into what stands alone and what introduces the list. */
function splitIntroduction(text: string): { body: string; introduction: string } {
  const last = splitSentences(text).at(-1) ?? "";
  if (text.endsWith(":")) return { body: text.slice(0, -last.length).trim(), introduction: last };
  const isFragment = !/[.!]["'”’)]?$/.test(last);
  if (isFragment && last === text && /^[^\d,]{1,40}$/.test(text)) return { body: "", introduction: last };
  return { body: text, introduction: isFragment || POINTS_AT_LIST.test(last) ? last : "" };
}

function readItem(item: Block, place: Place): void {
  const paragraphs = item.children.filter(({ type }) => type === "paragraph" || type === "heading");
  const rest = item.children.filter((child) => !paragraphs.includes(child));
  const written = paragraphs.map(({ text }) => text).join(" ");
  const text = written.trim().replace(/^\[[xX]\] ?/, "");
  const links = paragraphs.flatMap((paragraph) => paragraph.links);
  const isParent = rest.some(isList);
  const title = isParent || item.children[0]?.type === "heading" ? (paragraphs[0]?.text ?? "") : "";
  if (hasPrivateTag(text) || paragraphs.some(({ text }) => isPrivateMark(text)) || isPrivateTitle(title))
    place.leaveOut(item, REASONS.private);
  else if (/^\[[ /?>!-]?\](?: |$)/.test(text)) place.leaveOut(item, REASONS.task, text);
  else if (!text && paragraphs.some(({ wasStruck }) => wasStruck)) place.leaveOut(item, REASONS.struck);
  else {
    const introduces = isParent && (text.endsWith(":") || ONLY_INTRODUCES.test(text));
    const body = introduces ? splitIntroduction(text).body : text;
    const endLine = paragraphs.at(-1)?.endLine ?? item.line;
    const parent = place.keep({ text: body, links, line: item.line, endLine, kind: "item" }, place);
    readBlocks(rest, { ...place, path: [...place.path, { text, links }], depth: place.depth + 1, parent });
  }
}

function readTable(table: Block, place: Place): void {
  const rows = table.children.flatMap(({ children }) => children);
  const header = rows[0]?.children.map(({ text }) => text) ?? [];
  const [first = "", ...labels] = rows.map(({ children }) => children[0]?.text ?? "");
  // Markdown demands a header, so a form's first label and value stand in its place.
  const opensForm =
    FORM_FIELD.test(first) && (labels.some((label) => FORM_FIELD.test(label)) || /[\d@]/.test(header[1] ?? ""));
  const isForm = header.length === 2 && (opensForm || !header.join(""));
  const columns = header.map((name) => (isForm ? "" : name.replace(/:$/, "")));
  const isPrivate = columns.map((name) => isPrivateHeading(name.replace(/\?$/, "")));
  for (const row of rows.slice(isForm ? 0 : 1)) {
    const all = row.children.map((cell, n) => ({ ...cell, name: columns[n] }));
    const shown = all.filter(({ text }, n) => text && !isPrivate[n]);
    const cells = shown.map(({ text }) => text.replace(/:$/, "")).join(": ");
    const text = isForm ? cells : shown.map(({ name, text }) => (name ? `${name}: ${text}` : text)).join("; ");
    const isTagged = all.some(({ text }, n) =>
      isPrivate[n] ? TICKED.test(text) || text.endsWith("(private)") : hasPrivateTag(text),
    );
    if (isTagged) place.leaveOut(row, REASONS.private);
    else if (all[0]?.wasStruck && !all[0].text) place.leaveOut(row, REASONS.struck);
    else place.keep({ ...row, text, cells, links: shown.flatMap(({ links }) => links), kind: "row" }, place);
  }
}

/** A job's dates and an Obsidian callout are the owner's own. Any other quotation may be someone else's words. */
function readQuote(quote: Block, place: Place): Found | undefined {
  const [first, ...rest] = quote.children;
  const opening = first?.text.replace(OWN_CALLOUT, "") ?? "";
  if (hasPrivateTag(textOf(quote)) || isPrivateMark(opening.split(" ")[0] ?? ""))
    place.leaveOut(quote, REASONS.private);
  else if (first && opening !== first.text) readBlocks([{ ...first, text: opening }, ...rest], place);
  else if (first && DATES.test(opening)) {
    for (const other of rest) place.leaveOut(other, REASONS.quote, textOf(other));
    return place.keep({ ...first, kind: "paragraph" }, place);
  } else place.leaveOut(quote, REASONS.quote, textOf(quote));
  return undefined;
}

/** Reads the paragraphs, lists, tables and quotations that stand under one heading path. */
export function readBlocks(blocks: readonly Block[], place: Place): void {
  /** Undefined after something private or struck out, because a list that it introduces goes with it. */
  let listPlace: Place | undefined = place;
  blocks.forEach((block, n) => {
    const { type, text, links } = block;
    const next = blocks[n + 1];
    if (isList(block)) {
      if (!listPlace) place.leaveOut(block, REASONS.introduced);
      else if (type === "table") readTable(block, listPlace);
      else for (const item of block.children) readItem(item, listPlace);
    } else if (type === "blockquote") {
      const dates = readQuote(block, place);
      if (listPlace && dates) listPlace = { ...listPlace, leadIn: dates };
    } else if (type === "fence") place.leaveOut(block, REASONS.code);
    else if (hasPrivateTag(text) || (!text && block.wasStruck)) {
      place.leaveOut(block, text ? REASONS.private : REASONS.struck);
      listPlace = undefined;
    } else if (text || type === "hr") {
      const introduces = isList(next) || (next?.type === "blockquote" && text.endsWith(":"));
      const { body, introduction } = introduces ? splitIntroduction(text) : { body: text, introduction: "" };
      const leadIn = place.keep({ ...block, text: body, kind: "paragraph" }, place);
      const path = [...place.path, { text: introduction, links }];
      listPlace = isPrivateTitle(introduction) ? undefined : { ...place, path, leadIn };
      if (!listPlace) place.leaveOut(block, REASONS.privateHeading);
    } else if (block.hasImage) place.leaveOut(block, REASONS.image);
  });
}
