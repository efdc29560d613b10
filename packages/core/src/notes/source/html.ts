import htmlTags, { voidHtmlTags } from "html-tags";
import { REASONS } from "../reasons.ts";
import { ADDED_BREAK, erase, PARAGRAPH_BREAK, type Report, withoutLastLine } from "./marks.ts";

const ATTRIBUTES = /(?:\s+[\w:@.-]+(?:\s*=\s*(?:"[^"]*"|'[^']*'|[“”][^“”<]*[“”]|[^\s"'<>“”]+))?|;)*/.source;
/** A tag, or what only looks like one: inline code, an escaped "<", a doctype. */
const TAG = new RegExp(
  `\`[^\`\\n]{1,200}\`|\\\\<|<[!?][a-z[][^<>]*>|<(/?)([a-z][\\w-]*(?::\\w+)?)(${ATTRIBUTES})\\s*(/?)>`,
  "gi",
);
const KNOWN = new Set<string>([...htmlTags, "font", "center", "strike", "tt", "big"]);
const VOID = new Set<string>(voidHtmlTags);
const NEVER_TEXT = /^(?:script|style|head|title|svg|template|noscript|iframe|textarea|select|video|audio|canvas)$/;
/** The owner is told when one of these is left out. */
const SET_ASIDE = /^(?:details|dialog|blockquote|pre|private|confidential|secret|hidden|spoiler|comment)$/;
const STRUCK = /^(?:s|del|strike)$/;
/** Attributes, classes and styles that hide an element. */
const HIDING =
  /\b(?:hidden|private|confidential|spoiler|d-none|invisible|line-through)\b|display\s*:\s*none|(?:opacity|font-size)\s*:\s*0(?![.\d])|color\s*:\s*transparent|mso-hide/i;
const BLOCK = /^(?:p|div|section|article|aside|header|footer|main|center|figure|figcaption|dl|dt|dd|hr|caption)$/;

const attribute = (name: string, attributes: string): string =>
  new RegExp(`\\b${name}\\s*=\\s*(?:["'“”]([^"'<>“”]*)|([^\\s<>]*))`, "i").exec(attributes)?.slice(1).join("") ?? "";

/** Gives the Markdown for each tag of a file in turn. */
function createTranslator(): (name: string, isClosing: boolean, attributes: string) => string {
  const links: string[] = [];
  let listDepth = 0;
  let table: { cells: number; rows: number } | undefined;
  return (name, isClosing, attributes) => {
    if (/^h[1-6]$/.test(name)) return isClosing ? PARAGRAPH_BREAK : `${PARAGRAPH_BREAK}${"#".repeat(Number(name[1]))} `;
    if (BLOCK.test(name)) return listDepth > 0 || table ? " " : PARAGRAPH_BREAK;
    switch (name) {
      case "a":
        if (isClosing) return links.pop() ?? "";
        links.push(`](<${attribute("href", attributes)}>)`);
        return "[";
      case "ul":
      case "ol":
        listDepth = Math.max(0, listDepth + (isClosing ? -1 : 1));
        return listDepth === 0 ? PARAGRAPH_BREAK : "";
      case "li":
        return isClosing ? "" : `${ADDED_BREAK}${"  ".repeat(Math.min(Math.max(listDepth - 1, 0), 6))}- `;
      case "table":
        table = isClosing ? undefined : { cells: 0, rows: 0 };
        return PARAGRAPH_BREAK;
      case "tr":
        if (!isClosing || !table) return `${ADDED_BREAK}|`;
        return ++table.rows === 1 ? `${ADDED_BREAK}|${"-|".repeat(table.cells)}` : "";
      case "td":
      case "th":
        if (table && isClosing) table.cells++;
        return isClosing ? "|" : "";
      case "input":
        return /checkbox/i.test(attributes) && !/\bchecked\b/i.test(attributes) ? "[ ] " : "";
      case "img":
        return `![${attribute("alt", attributes).replace(/[\s[\]]+/g, " ")}](<${attribute("src", attributes).trim()}>)`;
      case "sup":
        return isClosing ? "" : "^";
      default:
        return name === "br" ? " " : "";
    }
  };
}

/** "List<String>" and "<your name>" are prose. */
const isHtml = (name: string, attributes: string): boolean =>
  attributes.includes("=") || name.includes(":") || (!/^[A-Z][a-z]/.test(name) && KNOWN.has(name.toLowerCase()));

/** Rewrites HTML as Markdown, so that one reader serves both, and removes whatever the HTML hides. */
export function translateHtml(text: string, report: Report): string {
  const translate = createTranslator();
  let kept = "";
  let position = 0;
  let hidden: { name: string; depth: number; start: number } | undefined;
  let containers = 0;
  const closed = new Set(text.toLowerCase().match(/(?<=<\/)[\w-]+/g));
  for (const { 0: whole, 1: slash, 2: written = "", 3: attributes = "", 4: selfClosing, index } of text.matchAll(TAG)) {
    const name = written.toLowerCase();
    const hides = NEVER_TEXT.test(name) || SET_ASIDE.test(name) || STRUCK.test(name);
    if (!whole.startsWith("<") || (name && !hides && name !== hidden?.name && !isHtml(written, attributes))) continue;
    // As in "Array<object>": it touches a word, and nothing closes it.
    const isTypeArgument = /^\w<\w+>$/.test(text.charAt(index - 1) + whole) && !closed.has(name);
    if (isTypeArgument && !/^(?:[bh]r|li|p)$/i.test(name) && !SET_ASIDE.test(written)) continue;
    const before = text.slice(position, index);
    // Inside a list or table, HTML's line breaks are only spaces.
    const flowed = containers > 0 ? before.replace(/\s+/g, (space) => ` ${erase(space)}`) : before;
    kept += (hidden ? erase(before) : flowed) + erase(whole);
    position = index + whole.length;
    const step = slash ? -1 : Number(!selfClosing && !VOID.has(name));
    if (hidden) {
      if (name === hidden.name) hidden.depth += step;
      if (hidden.depth > 0) continue;
      if (!NEVER_TEXT.test(name) && !STRUCK.test(name)) report(REASONS.hidden(name), hidden.start, index);
      hidden = undefined;
    } else if (step > 0 && (hides || HIDING.test(attributes.replace(/\b(?:href|src|title|alt)\s*=\s*"[^"]*"/gi, "")))) {
      hidden = { name, depth: 1, start: index };
    } else {
      if (/^(?:[uo]l|table|h[1-6])$/.test(name)) containers = Math.max(0, containers + step);
      kept += translate(name, step < 0, attributes);
    }
  }
  if (hidden) report(REASONS.unclosed(`<${hidden.name}>`, `</${hidden.name}>`), hidden.start);
  return hidden ? withoutLastLine(kept) : kept + text.slice(position);
}
