import { type ChildNode, isComment, isTag, isText } from "domhandler";
import { parseDocument } from "htmlparser2";
import MarkdownIt from "markdown-it";
import { isNameLike, isProse, type Line, typedLine } from "../structure/line.ts";
import { linesToCv } from "../structure/lines-to-cv.ts";
import { type Reader, readText } from "./reader.ts";
import { rowToLines } from "./table.ts";

const FRONT_MATTER = /^\s*---\n(?=[\w-]+:).*?\n---\n/s;
const EMOJI_CODE = /(?<!\w):[a-z_+][\w+-]*:(?!\w)/g;
const BLOCK =
  /^(?:h[1-6]|p|div|li|ul|ol|blockquote|pre|tr|table|thead|tbody|hr|dl|dt|dd|details|summary|center|section|header)$/;
const EMPHASIS: Readonly<Record<string, string>> = { strong: "b", b: "b", em: "i", i: "i" };
const UNSEEN = /^(?:s|del|script|style)$/;

/** One typed line, with the emphasis that it opens in. */
interface Typed {
  text: string;
  emphasis: string;
}

/** A line break in a paragraph is only wrapping where the sentence goes on. */
function unwrap(typed: readonly Typed[]): Typed[] {
  const lines: Typed[] = [];
  for (const { text: raw, emphasis } of typed) {
    const text = raw.replace(EMOJI_CODE, "").trim();
    const last = lines.at(-1);
    const startsLower = /^\p{Ll}/u.test(text) && !/^\S*[@/]|^\w+\.\w/.test(text);
    if (last && (startsLower || (last.text.length > 50 && !isNameLike(last.text) && !/[.!?]$/.test(last.text))))
      last.text += ` ${text}`;
    else if (text) lines.push({ text, emphasis });
  }
  return lines;
}

function textIn(node: ChildNode): string {
  if (isText(node)) return node.data;
  // A note that is marked private by a comment must not lose its mark.
  if (isComment(node)) return /^\s*private\b/i.test(node.data) ? " (private)" : "";
  if (!isTag(node)) return "";
  if (node.name === "img") return imageText(node.attribs);
  return node.name === "br" ? "\n" : "";
}

function readInline(nodes: readonly ChildNode[], typed: Typed[], emphasis = ""): Typed[] {
  for (const node of nodes) {
    const isBetweenBadges = isText(node) && !node.data.trim() && typed.at(-1)?.text.endsWith(", ");
    for (const [n, text] of (isBetweenBadges ? "" : textIn(node)).split("\n").entries()) {
      const last = typed.at(-1);
      if (n > 0 || !last) typed.push({ text, emphasis });
      else Object.assign(last, { text: last.text + text, emphasis: last.text.trim() ? last.emphasis : emphasis });
    }
    if (isTag(node) && !UNSEEN.test(node.name))
      readInline(node.children, typed, emphasis + (EMPHASIS[node.name] ?? ""));
  }
  return typed;
}

/** Markdown may hold HTML, so it is read as the HTML that it makes. */
function readBlocks(nodes: readonly ChildNode[], level = 0): Line[] {
  const lines: Line[] = [];
  let inline: ChildNode[] = [];
  const flush = (): void => {
    for (const [n, { text, emphasis }] of unwrap(readInline(inline, [])).entries()) {
      const look = level ? `h${level}` : isProse(text) ? "" : emphasis;
      lines.push(typedLine(text.replace(/,$/, ""), look, level ? 20 - level : 10, level ? 8 - level : Number(n === 0)));
    }
    inline = [];
  };
  for (const node of nodes) {
    if (!isTag(node) || !BLOCK.test(node.name)) {
      inline.push(node);
      continue;
    }
    flush();
    if (node.name === "tr")
      lines.push(...rowToLines(node.children.filter(isTag).map((cell) => readBlocks(cell.children))));
    else {
      const inner = readBlocks(node.children, Number(/^h(\d)$/.exec(node.name)?.[1] ?? level));
      lines.push(
        ...inner.map((line, n) => (node.name === "li" && n === 0 ? { ...line, isBullet: true, gap: 0 } : line)),
      );
    }
  }
  flush();
  return lines.filter(({ cells }) => cells.length > 0);
}

/** A badge stands for its label. A photograph says nothing. */
function imageText({ alt = "", src = "" }: Readonly<Record<string, string>>): string {
  const label = /\/badge\/-?([^-?/]+)/.exec(src)?.[1];
  if (!label && !/badge|shields|icon|logo|\.svg/i.test(src)) return "";
  const text = alt || new URLSearchParams(`label=${label ?? ""}`).get("label")?.replaceAll("_", " ");
  return text ? `${text}, ` : "";
}

const parser = new MarkdownIt({ html: true }).disable("code");
// "List<String>" is no tag.
parser.renderer.rules.html_inline = (tokens, n) => {
  const html = tokens[n]?.content ?? "";
  return /^<[A-Z](?:[a-z]|>)/.test(html) ? parser.utils.escapeHtml(html) : html;
};

export const markdown: Reader = {
  accepts: ({ name }) => /\.(?:md|markdown)$/i.test(name),
  read: (file) => {
    const html = parser.render(readText(file).replace(FRONT_MATTER, ""));
    return linesToCv(readBlocks(parseDocument(html).children));
  },
};
