import { Parser } from "htmlparser2";
import MarkdownIt from "markdown-it";
import { isProse, type Line, typedLine } from "../structure/line.ts";
import { linesToCv } from "../structure/lines-to-cv.ts";
import { type Reader, readText } from "./reader.ts";
import { rowToLines } from "./table.ts";

const FRONT_MATTER = /^\s*---\n(?=[\w-]+:).*?\n---\n/s;
const EMOJI_CODE = /(?<!\w):[a-z_+][\w+-]*:(?!\w)/g;
const BLOCK = /^(?:h[1-6]|p|div|li|ul|ol|blockquote|pre|td|th|tr|table|hr|dt|dd|summary|center)$/;
const UNSEEN = /^(?:s|del|script|style)$/;

/** A line break in a paragraph is only wrapping where the sentence goes on. */
function unwrap(text: string): string[] {
  const lines: string[] = [];
  for (const line of text
    .split("\n")
    .map((typed) => typed.trim())
    .filter(Boolean)) {
    const last = lines.at(-1) ?? "";
    if (
      last &&
      ((/^\p{Ll}+[ ,.]/u.test(line) && !/^\S*[@/]|^\w+\.\w/.test(line)) || (isProse(last) && !/[.!?]$/.test(last)))
    )
      lines[lines.length - 1] = `${last} ${line}`;
    else lines.push(line);
  }
  return lines;
}

/** Markdown may hold HTML, so it is read as the HTML that it makes. Comments are never seen. */
function toLines(html: string): Line[] {
  const open: string[] = [];
  let lines: Line[] = [];
  const outer: Line[][] = [];
  let row: Line[][] = [];
  let text = "";
  let opensItem = false;
  const flush = (): void => {
    const level = open.find((tag) => /^h\d$/.test(tag))?.[1];
    for (const [n, marked] of unwrap(text.replace(EMOJI_CODE, "")).entries()) {
      const look =
        level ?? /^<(strong|em)>/.exec(marked.replace(/\uFDD0/g, "<").replace(/\uFDD1/g, ">"))?.[1] ?? "plain";
      const plain = marked.replace(/\uFDD0\w+\uFDD1/g, "").replace(/,\s*$/, "");
      const line = typedLine(
        plain,
        !level && isProse(plain) ? "plain" : look,
        level ? 20 - Number(level) : 10,
        level ? 8 - Number(level) : n === 0 && !opensItem ? 1 : 0,
      );
      if (line.cells.length === 0) continue;
      lines.push({ ...line, isBullet: line.isBullet || opensItem });
      opensItem = false;
    }
    text = "";
  };
  const parser = new Parser({
    onopentag: (tag, { alt = "", src = "" }) => {
      if (BLOCK.test(tag)) flush();
      open.push(tag);
      if (tag === "li") opensItem = true;
      if (tag === "br") text += "\n";
      if (/^(?:strong|b|em|i)$/.test(tag)) text += `\uFDD0${/^(?:strong|b)$/.test(tag) ? "strong" : "em"}\uFDD1`;
      if (tag === "img") text += imageText(alt, src);
      if (tag === "td" || tag === "th") {
        outer.push(lines);
        lines = [];
      }
    },
    ontext: (piece) => {
      if (!open.some((tag) => UNSEEN.test(tag))) text += !piece.trim() && text.endsWith(", ") ? "" : piece;
    },
    onclosetag: (tag) => {
      if (BLOCK.test(tag)) flush();
      open.pop();
      if (tag === "td" || tag === "th") {
        row.push(lines);
        lines = outer.pop() ?? [];
      } else if (tag === "tr") {
        lines.push(...rowToLines(row));
        row = [];
      }
    },
  });
  parser.end(html);
  flush();
  return lines;
}

/** A badge stands for its label. A photograph says nothing. */
function imageText(alt: string, src: string): string {
  const label = /\/badge\/-?([^-?/]+)/.exec(src)?.[1];
  if (!label && !/badge|shields|icon|logo|\.svg/i.test(src)) return "";
  const text = alt || new URLSearchParams(`label=${label ?? ""}`).get("label")?.replaceAll("_", " ");
  return text ? `${text}, ` : "";
}

export const markdown: Reader = {
  accepts: ({ name }) => /\.(?:md|markdown)$/i.test(name),
  read: (file) => {
    const html = new MarkdownIt({ html: true }).disable("code").render(readText(file).replace(FRONT_MATTER, ""));
    return linesToCv(toLines(html));
  },
};
