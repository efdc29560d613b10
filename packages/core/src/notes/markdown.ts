import MarkdownIt, { type Token } from "markdown-it";
import type { Line } from "./source/titles.ts";
import type { Lines, Link } from "./types.ts";

/** A part of the file, with the markup gone from its own text. */
export interface Block extends Lines {
  readonly text: string;
  /** Of every scheme, so that the screens see a mailto: link too. */
  readonly links: readonly Link[];
  readonly isBold: boolean;
  /** Whether words were struck out of it. */
  readonly wasStruck: boolean;
  readonly hasImage: boolean;
  /** As markdown-it names it: "heading", "paragraph", "bullet_list", "list_item", "table", "tr" and so on. */
  readonly type: string;
  /** Of a heading. */
  readonly level: number;
  readonly children: Block[];
}

// An indented paragraph is far more often pasted prose than code.
const markdown = new MarkdownIt({ linkify: true, maxNesting: 100 }).disable("code");
// Every link is parsed, so that one with a refused scheme leaves its label and not its source.
markdown.validateLink = () => true;

/** Markdown reads "__init__.py" as bold. It is code when it touches a path, a dot or a call, or is a well-known name. */
const DUNDER = /^(?:__[a-z][a-z_]{0,30}__(?=[./]\w|[(/])|__(?:init|main|name|all|slots|repr|str|proto|tests|future)__)/;
markdown.inline.ruler.before("emphasis", "dunder", (state, silent) => {
  const rest = state.src.slice(state.pos, Math.min(state.pos + 40, state.posMax));
  const follows = /\w[./]$/.test(state.src.slice(Math.max(0, state.pos - 2), state.pos));
  const name = (follows ? /^__[a-z][a-z_]*__/ : DUNDER).exec(rest)?.[0];
  if (name && !silent) state.pending += name;
  state.pos += name?.length ?? 0;
  return name !== undefined;
});

const FOOTNOTE = /^\[\^([^\]\s]{1,40})\]:\s*(.*)/;

/** Drops what Obsidian and its like add to Markdown: ![[embeds]], [[links]], ==highlights==, ^block-ids and {#ids}. */
function withoutEditorMarks(text: string): string {
  return text
    .replace(/!\[\[[^[\]]*\]\]/g, "")
    .replace(/\[\[(?:[^[\]|]*\|)?([^[\]]*)\]\]/g, (_, label: string) => label.split("#").at(-1) ?? "")
    .replace(/==(\S[^=]*)==/g, "$1")
    .replace(/(?<=\S)\^(?=(?:st|nd|rd|th|TM)\b|[®™])/g, "")
    .replace(/\s+/g, " ")
    .replace(/ \^[\w-]+ ?$| \{#[\w-]+\} ?$/, "")
    .replace(/ (?=[,.](?: |$))/g, "")
    .trim();
}

/** The lines of a CV entry are fragments, which would read as one if only a space stood between them. */
function joinLines(text: string): string {
  const lines = text.split("\n").map((line) => line.trim());
  const isFragment = (line: string): boolean => /^(?:\p{Lu}|(?:19|20)\d\d\b)/u.test(line) && /[\p{L}\d)]$/u.test(line);
  const runsOn = lines.some((line) => / (?:an?|and|as|at|by|for|from|in|of|on|or|the|to|with)$/.test(line));
  return lines.join(lines.every(isFragment) && !runsOn ? "; " : " ");
}

/** The skill that a badge or an icon stands for: its alt text, or what its address spells out. */
function readBadge({ content: alt, attrs }: Token): string {
  const address = markdown.normalizeLinkText(String(attrs?.[0]?.[1]));
  const [, label, icons] = /\/badge\/-?((?:[^-/?]|--)+)|skillicons.*[?&]i=([\w,]+)/.exec(address) ?? [];
  if (icons) return icons.replaceAll(",", ", ");
  if (!label && !/devicon|simple-?icons/.test(address)) return "";
  const spelt = label?.replace(/%2B/gi, "+").replace(/%23/g, "#").replaceAll("--", "-").replaceAll("_", " ");
  return alt.replace(/ ?\b(?:static|badge|logo|icon)\b/gi, "").trim() || (spelt ?? "");
}

function readProse(tokens: readonly Token[], type: string): Omit<Block, keyof Lines | "type" | "level" | "children"> {
  const links: Link[] = [];
  let link: Link | undefined;
  let text = "";
  let struck = 0;
  let bold = 0;
  let isBold = true;
  let badgeEnd = -1;
  for (const token of tokens) {
    if (token.tag === "s") struck += token.nesting;
    if (token.tag === "strong") bold += token.nesting;
    if (struck > 0) continue;
    if (token.type === "image") {
      const badge = type === "heading" ? "" : readBadge(token);
      if (!badge) continue;
      // A row of badges reads as a list.
      text = text.trimEnd() + (text.trimEnd().length === badgeEnd ? ", " : " ") + badge;
      badgeEnd = text.length;
      continue;
    }
    if (token.type === "link_open") link = { label: "", url: String(token.attrGet("href")) };
    if (token.type === "link_close" && link) links.push({ ...link, label: withoutEditorMarks(link.label) });
    const piece = token.tag === "br" ? "\n" : token.content;
    if (token.type === "link_close") link = undefined;
    if (link) link = { ...link, label: link.label + piece };
    if (bold === 0 && /[^\s:]/.test(piece)) isBold = false;
    text += piece;
  }
  text = joinLines(text);
  // Markdown ignores a "~~ spaced ~~" strike, and one that spans paragraphs, but their writer meant them.
  const unstruck = text.split("~~").length % 2 === 0 ? "" : text.replace(/~~.*?~~/g, "");
  const wasStruck = unstruck !== text || tokens.some(({ tag }) => tag === "s");
  const hasImage = tokens.some((token) => token.type === "image");
  return { text: withoutEditorMarks(unstruck), links, isBold: isBold && badgeEnd < 0, wasStruck, hasImage };
}

/** A footnote often holds the caveat, so it joins the sentence that it belongs to. */
function inlineFootnotes(lines: readonly Line[]): string {
  const notes = new Map<string, string>();
  const body: string[] = [];
  let open: string | undefined;
  for (const { text } of lines) {
    const [, name, start] = FOOTNOTE.exec(text) ?? [];
    open = name ?? (/^\s+\S/.test(text) ? open : undefined);
    if (open) notes.set(open, `${notes.get(open) ?? ""} ${start ?? text}`.trim().slice(0, 1000));
    body.push(open ? "" : text);
  }
  return body.join("\n").replace(/([.,;]?)\[\^([^\]\s]{1,40})\]/g, (_, stop: string, name: string) => {
    const note = notes.get(name)?.replace(/\.$/, "");
    return note ? ` (${note})${stop}` : stop;
  });
}

/** The lines as a tree of blocks. */
export function parseBlocks(lines: readonly Line[]): Block[] {
  const top: Block[] = [];
  const open: Block[] = [];
  for (const token of markdown.parse(inlineFootnotes(lines), {})) {
    const parent = open.at(-1);
    if (token.nesting < 0) open.pop();
    else if (token.type === "inline" && parent) Object.assign(parent, readProse(token.children ?? [], parent.type));
    else {
      const own = token.map ? lines.slice(...token.map).filter(({ text }) => text) : [];
      const line = (own[0] ?? parent)?.line ?? 1;
      const type = token.type.replace("_open", "");
      const endLine = own.at(-1)?.endLine ?? line;
      const block: Block = { ...readProse([], type), type, level: Number(token.tag[1]), line, endLine, children: [] };
      (parent?.children ?? top).push(block);
      if (token.nesting > 0) open.push(block);
    }
  }
  return top;
}
