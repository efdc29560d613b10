import type { Link, Passage } from "@pats/core/notes";
import { escape as escapeHtml } from "html-escaper";
import { isOutline, type Outline, toOutline } from "./outline.ts";

export const renderLink = ({ label, url }: Link): string =>
  `<a href="${escapeHtml(url)}" rel="noopener noreferrer">${escapeHtml(label)}</a>`;

function renderText({ text, links }: Passage): string {
  let html = "";
  let rest = text;
  for (const link of links) {
    const start = rest.indexOf(link.label);
    if (start < 0) continue;
    html += escapeHtml(rest.slice(0, start)) + renderLink(link);
    rest = rest.slice(start + link.label.length);
  }
  return html + escapeHtml(rest);
}

function renderPassage(passage: Passage, cited: Passage | undefined): string {
  if (passage === cited)
    return `<p id="passage" class="cited"><strong>Cited passage</strong> <mark>${renderText(passage)}</mark></p>`;
  return `<p>${renderText(passage)}</p>`;
}

function renderParts(parts: Outline["parts"], level: number, cited: Passage | undefined): string {
  // A list's heading may be the item or the line above it, which is not printed twice.
  const introducerOf = (n: number): Passage | undefined => {
    const [parent, part] = [parts[n - 1], parts[n]];
    return isOutline(part) && !isOutline(parent) && parent?.text === part.title ? parent : undefined;
  };
  const isNested = (n: number): boolean => introducerOf(n)?.kind === "item";
  const isListed = (n: number): boolean => {
    const part = parts[n];
    return isOutline(part) ? isNested(n) : part !== undefined && part.kind !== "paragraph";
  };
  const html = parts.map((part, n) => {
    const body = isOutline(part)
      ? renderParts(part.parts, level + Number(!introducerOf(n)), cited)
      : renderPassage(part, cited);
    if (isListed(n)) {
      const opening = `${isListed(n - 1) ? "" : "<ul>"}${isNested(n) ? "" : "<li>"}`;
      return `${opening}${body}${isNested(n + 1) ? "" : "</li>"}${isListed(n + 1) ? "" : "</ul>"}`;
    }
    const tag = `h${Math.min(level, 6)}`;
    return isOutline(part) && !introducerOf(n)
      ? `<section><${tag}>${escapeHtml(part.title)}</${tag}>\n${body}</section>`
      : body;
  });
  return html.join("\n");
}

/** Passages under their headings, with one of them highlighted. A heading that only repeats `pageTitle` is left out. */
export function renderNotes(passages: readonly Passage[], pageTitle: string, cited?: Passage): string {
  const parts = toOutline(passages).parts.flatMap((part) =>
    isOutline(part) && part.title === pageTitle ? part.parts : part,
  );
  return renderParts(parts, 2, cited);
}
