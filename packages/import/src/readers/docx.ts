import { strFromU8, strToU8, zipSync } from "fflate";
import { commonest, type Line, textOf, typedLine } from "../structure/line.ts";
import { linesToCv } from "../structure/lines-to-cv.ts";
import { checkLength, damaged, listZip, type Reader, unzip } from "./reader.ts";
import { rowToLines } from "./table.ts";

/** What is used here of mammoth's document tree. */
interface Element {
  readonly type: string;
  readonly children?: readonly Element[];
  readonly value?: string;
  readonly styleName?: string | null;
  readonly numbering?: object | null;
  readonly isBold?: boolean;
  readonly isItalic?: boolean;
  readonly isUnderline?: boolean;
  readonly isStrikethrough?: boolean;
  readonly fontSize?: number | null;
}

const BODY = "word/document.xml";
const USUAL_SIZE = 11;
const HIDDEN_RUN = /<w:r[ >](?:(?!<\/w:r>|<w:r[ >]).){0,2000}?<w:vanish\/>.*?<\/w:r>/gs;

function textIn(element: Element): string {
  if (element.isStrikethrough) return "";
  if (element.type === "tab") return "\t";
  if (element.type === "break") return "\n";
  return element.value ?? (element.children ?? []).map(textIn).join("");
}

const runsIn = (element: Element): Element[] =>
  element.type === "run" ? [element] : (element.children ?? []).flatMap(runsIn);

/** A line for each part between line breaks, in the look that most of its letters have. */
function readParagraph(paragraph: Element): Line[] {
  const parts: { text: string; run: Element }[][] = [[]];
  for (const run of runsIn(paragraph)) {
    for (const [n, text] of textIn(run).split("\n").entries()) {
      if (n > 0) parts.push([]);
      parts.at(-1)?.push({ text, run });
    }
  }
  const style = paragraph.styleName ?? "";
  const level = /^title$/i.test(style) ? "0" : /^heading (\d)/i.exec(style)?.[1];
  const isListed = !!paragraph.numbering || /bullet/i.test(style);
  return parts.map((pieces, n) => {
    const run = commonest(pieces.map((piece) => [piece.run, piece.text.trim().length] as const));
    const size = level ? 30 - 2 * Number(level) : (run?.fontSize ?? USUAL_SIZE);
    const named = /^(?:normal|body|list|compact|first para|no spacing|table|default)/i.test(style) ? "" : style;
    const look = [named, size, !!run?.isBold, !!run?.isItalic, !!run?.isUnderline].join();
    const line = typedLine(pieces.map(({ text }) => text).join(""), look, size, 0);
    return { ...line, isBullet: line.isBullet || (isListed && n === 0 && !level) };
  });
}

function readBlocks(elements: readonly Element[] = []): Line[] {
  const lines = elements.flatMap((element) => {
    if (element.type === "paragraph") return readParagraph(element);
    if (element.type !== "tableRow") return readBlocks(element.children);
    return rowToLines((element.children ?? []).map((cell) => readBlocks(cell.children)));
  });
  // An empty paragraph is room above the next.
  return lines.flatMap((line, n) =>
    line.cells.length === 0
      ? []
      : { ...line, gap: lines[n - 1]?.cells.length === 0 ? Math.max(1, line.gap) : line.gap },
  );
}

async function readPart(parts: Record<string, Uint8Array>, xml: string): Promise<Line[]> {
  const { default: mammoth } = await import("mammoth");
  const buffer = Buffer.from(zipSync({ ...parts, [BODY]: strToU8(xml.replace(HIDDEN_RUN, "")) }, { level: 0 }));
  let lines: Line[] = [];
  const transformDocument = (document: Element): Element => {
    lines = readBlocks(document.children);
    return { ...document, children: [] };
  };
  await mammoth.convertToHtml({ buffer }, { transformDocument });
  return lines;
}

/** Mammoth reads only a document's body, and many CVs have the name and the town in the page's header. */
const headerAsBody = (xml: string): string =>
  xml.replace(/<w:hdr\b([^>]*[^/])>/, "<w:document$1><w:body>").replace("</w:hdr>", "</w:body></w:document>");

export const docx: Reader = {
  accepts: (file) => listZip(file).includes(BODY),
  read: async (file) => {
    const parts = unzip(file, (path) =>
      /^word\/(?:(?:document|styles|numbering|header\d)\.xml|_rels\/document\.xml\.rels)$/.test(path),
    );
    const xmlOf = (pattern: RegExp): string[] =>
      Object.entries(parts).flatMap(([path, bytes]) => (pattern.test(path) ? strFromU8(bytes) : []));
    const headers = await Promise.all(xmlOf(/header/).map((xml) => readPart(parts, headerAsBody(xml)).catch(() => [])));
    const body = await readPart(parts, xmlOf(/document\.xml$/).join("")).catch(() => Promise.reject(damaged(file)));
    const lines = [...headers.flat().filter((line) => !/\bpage\b/i.test(textOf(line))), ...body];
    checkLength(file, lines.map((line) => textOf(line)).join("").length);
    return linesToCv(lines);
  },
};
