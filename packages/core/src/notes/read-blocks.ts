import { splitSentences } from "../text/index.ts";
import type { Block, Prose } from "./markdown.ts";
import { hasPrivateTag, isPrivateHeading, isPrivateMark } from "./private-marks.ts";
import { REASONS } from "./reasons.ts";
import { isList } from "./sections.ts";
import type { Passage } from "./types.ts";

export type Heading = Pick<Prose, "text" | "links">;

/** Where a block stands: under which headings, lead-in and parent item. */
export interface Place {
  readonly path: readonly Heading[];
  readonly depth: number;
  readonly parent?: Found | undefined;
  readonly leadIn?: Found | undefined;
}

export type Found = Heading & Pick<Passage, "kind"> & { readonly line: number };

/** Hears of each passage, and of each part that is left out. */
export interface Reader {
  keep(passage: Found, place: Place): Found | undefined;
  leaveOut(line: number, reason: string, text?: string): void;
}

const POINTS_AT_LIST = /\b(?:these|following|below|as follows)\b/i;
const ONLY_INTRODUCES = /^(?:what|how|why) [^\d,.]{1,35}$/i;
const OWN_CALLOUT = /^\[!(?:note|info|tip|important|warning|caution|summary|abstract|success)\]\+?(?!-) ?/i;

/** A whole sentence may well say "private" without being so. */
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

function readItem({ children, line }: Block, place: Place, reader: Reader): void {
  const paragraphs = children.filter(({ type }) => type === "paragraph" || type === "heading");
  const rest = children.filter(({ type }) => type !== "paragraph" && type !== "heading");
  const written = paragraphs
    .map(({ text }) => text)
    .join(" ")
    .trim();
  const text = written.replace(/^\[[xX]\] ?/, "");
  const links = paragraphs.flatMap((paragraph) => paragraph.links);
  const isParent = rest.some(isList);
  const title = isParent || children[0]?.type === "heading" ? (paragraphs[0]?.text ?? "") : "";
  if (hasPrivateTag(text) || paragraphs.some(({ text }) => isPrivateMark(text)) || isPrivateTitle(title))
    reader.leaveOut(line, REASONS.private);
  else if (/^\[[ /?>!-]?\](?: |$)/.test(text)) reader.leaveOut(line, REASONS.task, text);
  else if (!text && paragraphs.some(({ wasStruck }) => wasStruck)) reader.leaveOut(line, REASONS.struck);
  else {
    const introduces = isParent && (text.endsWith(":") || ONLY_INTRODUCES.test(text));
    const body = introduces ? splitIntroduction(text).body : text;
    const parent = reader.keep({ text: body, links, line, kind: "item" }, place);
    readBlocks(rest, { ...place, path: [...place.path, { text, links }], depth: place.depth + 1, parent }, reader);
  }
}

function readTable(table: Block, place: Place, reader: Reader): void {
  const [header, ...rows] = table.children.flatMap(({ children }) => children);
  const columns = (header?.children ?? []).map(({ text }) => ({
    name: text.replace(/:$/, ""),
    isPrivate: isPrivateHeading(text.replace(/\?$/, "")),
  }));
  for (const { children, line } of rows) {
    const cells = children.map((cell, n) => ({ ...cell, ...columns[n] }));
    const isTicked = (text: string): boolean => /^(?:yes|y|true|x|\[x\]|[✓✔✅]\uFE0F?)$/iu.test(text);
    const shown = cells.filter(({ text, isPrivate }) => text && !isPrivate);
    if (cells.some(({ text, isPrivate }) => (isPrivate ? isTicked(text) : hasPrivateTag(text)))) {
      reader.leaveOut(line, REASONS.private);
    } else if (cells[0]?.wasStruck && !cells[0].text) reader.leaveOut(line, REASONS.struck);
    else {
      const text = shown.map(({ name, text }) => (name ? `${name}: ${text}` : text)).join("; ");
      reader.keep({ text, links: shown.flatMap(({ links }) => links), line, kind: "row" }, place);
    }
  }
}

/** An Obsidian callout is the owner's own aside. Any other quotation may be someone else's words. */
function readQuote(quote: Block, place: Place, reader: Reader): void {
  const [first, ...rest] = quote.children;
  const opening = first?.text.replace(OWN_CALLOUT, "") ?? "";
  if (hasPrivateTag(textOf(quote)) || isPrivateMark(opening.split(" ")[0] ?? ""))
    reader.leaveOut(quote.line, REASONS.private);
  else if (first && opening !== first.text) readBlocks([{ ...first, text: opening }, ...rest], place, reader);
  else reader.leaveOut(quote.line, REASONS.quote, textOf(quote));
}

/** Reads the paragraphs, lists, tables and quotations that stand under one heading path. */
export function readBlocks(blocks: readonly Block[], place: Place, reader: Reader): void {
  let listPlace: Place | undefined = place;
  blocks.forEach((block, n) => {
    const { type, text, links, line } = block;
    const next = blocks[n + 1];
    if (isList(block)) {
      // A list that was introduced by something private or struck out goes with it.
      if (!listPlace) return;
      if (type === "table") readTable(block, listPlace, reader);
      else for (const item of block.children) readItem(item, listPlace, reader);
    } else if (type === "blockquote") readQuote(block, place, reader);
    else if (type === "fence") reader.leaveOut(line, REASONS.code);
    else if (hasPrivateTag(text) || (!text && block.wasStruck)) {
      reader.leaveOut(line, text ? REASONS.private : REASONS.struck);
      listPlace = undefined;
    } else if (text || type === "hr") {
      const introduces = isList(next) || (next?.type === "blockquote" && text.endsWith(":"));
      const { body, introduction } = introduces ? splitIntroduction(text) : { body: text, introduction: "" };
      const leadIn = reader.keep({ text: body, links, line, kind: "paragraph" }, place);
      listPlace = { ...place, path: [...place.path, { text: introduction, links }], leadIn };
      if (isPrivateTitle(introduction)) {
        reader.leaveOut(line, REASONS.privateHeading);
        listPlace = undefined;
      }
    }
  });
}
