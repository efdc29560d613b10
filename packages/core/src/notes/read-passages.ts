import { splitSentences } from "../text/index.ts";
import { type Block, type Prose, parseBlocks } from "./markdown.ts";
import { HEADING_SEPARATOR } from "./names.ts";
import { withoutExportId } from "./note-files.ts";
import { hasPrivateTag, isPrivateHeading, isPrivateMark } from "./private-marks.ts";
import { REASONS } from "./reasons.ts";
import { isList, readSections } from "./sections.ts";
import { readSource } from "./source/read-source.ts";
import type { NoteFile, Passage, Withheld } from "./types.ts";

/** A passage before it is screened and named. */
export interface RawPassage extends Pick<Passage, "file" | "heading" | "text" | "kind" | "links"> {
  readonly line: number;
  readonly path: readonly Heading[];
}

export type Heading = Pick<Prose, "text" | "links">;

interface Reader {
  keep(passage: Heading & Pick<RawPassage, "line" | "kind">, path: readonly Heading[]): void;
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

function readItem({ children, line }: Block, path: readonly Heading[], reader: Reader): void {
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
    reader.keep({ text: body, links, line, kind: "item" }, path);
    readBlocks(rest, [...path, { text, links }], reader);
  }
}

function readTable(table: Block, path: readonly Heading[], reader: Reader): void {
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
      reader.keep({ text, links: shown.flatMap(({ links }) => links), line, kind: "row" }, path);
    }
  }
}

/** An Obsidian callout is the owner's own aside. Any other quotation may be someone else's words. */
function readQuote(quote: Block, path: readonly Heading[], reader: Reader): void {
  const [first, ...rest] = quote.children;
  const opening = first?.text.replace(OWN_CALLOUT, "") ?? "";
  if (hasPrivateTag(textOf(quote)) || isPrivateMark(opening.split(" ")[0] ?? ""))
    reader.leaveOut(quote.line, REASONS.private);
  else if (first && opening !== first.text) readBlocks([{ ...first, text: opening }, ...rest], path, reader);
  else reader.leaveOut(quote.line, REASONS.quote, textOf(quote));
}

function readBlocks(blocks: readonly Block[], path: readonly Heading[], reader: Reader): void {
  let listPath: readonly Heading[] | undefined = path;
  blocks.forEach((block, n) => {
    const { type, text, links, line } = block;
    const next = blocks[n + 1];
    if (isList(block)) {
      // A list that was introduced by something private or struck out goes with it.
      if (!listPath) return;
      if (type === "table") readTable(block, listPath, reader);
      else for (const item of block.children) readItem(item, listPath, reader);
    } else if (type === "blockquote") readQuote(block, path, reader);
    else if (type === "fence") reader.leaveOut(line, REASONS.code);
    else if (hasPrivateTag(text) || (!text && block.wasStruck)) {
      reader.leaveOut(line, text ? REASONS.private : REASONS.struck);
      listPath = undefined;
    } else if (text || type === "hr") {
      const introduces = isList(next) || (next?.type === "blockquote" && text.endsWith(":"));
      const { body, introduction } = introduces ? splitIntroduction(text) : { body: text, introduction: "" };
      reader.keep({ text: body, links, line, kind: "paragraph" }, path);
      listPath = [...path, { text: introduction, links }];
      if (isPrivateTitle(introduction)) {
        reader.leaveOut(line, REASONS.privateHeading);
        listPath = undefined;
      }
    }
  });
}

/** "Working style" for working-style.md: the heading of passages that have no other. */
function titleOf(name: string): string {
  const title = withoutExportId(name)
    .replace(/^.*\/|\.\w+$/g, "")
    .replace(/[-_]+/g, " ");
  return /^faq$/i.test(title) ? "FAQ" : title.charAt(0).toUpperCase() + title.slice(1).toLowerCase();
}

const tidyHeading = (text: string): string => text.replace(/ ?:$/, "").trim().replaceAll(HEADING_SEPARATOR, " › ");

/** A file's passages, and what was left out of them other than comments. */
export function readPassages({ name: file, text }: NoteFile): { passages: RawPassage[]; leftOut: Withheld[] } {
  const passages: RawPassage[] = [];
  const leftOut: Withheld[] = [];
  const reader: Reader = {
    keep(passage, fullPath): void {
      if (!/[\p{L}\p{N}]/u.test(passage.text)) return;
      const path = fullPath.filter(({ text }) => tidyHeading(text));
      passages.push({
        ...passage,
        file,
        path,
        heading: path.map(({ text }) => tidyHeading(text)).join(HEADING_SEPARATOR),
      });
    },
    leaveOut: (line, reason, text = "") => leftOut.push({ file, line, heading: "", text, reason }),
  };
  const names = file.replace(/\.\w+$/, "").split("/");
  if (names.some((name) => name.startsWith("_") || isPrivateHeading(name.replaceAll(".", " "))))
    reader.leaveOut(1, REASONS.privateFile);
  else {
    const title: Heading = { text: titleOf(file), links: [] };
    for (const { path, blocks } of readSections(parseBlocks(readSource(text, reader.leaveOut)), reader.leaveOut)) {
      readBlocks(blocks, path.some(({ text }) => tidyHeading(text)) ? path : [title], reader);
    }
  }
  return { passages, leftOut };
}
