import type { SiteConfig } from "@pats/core/site";

const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
/** Control characters, and the marks that make text read backwards. */
const UNSEEN = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** A visitor's text on one line, cut short with "…" past `most` characters. */
export function oneLine(text: string, most: number = Infinity): string {
  const line = text.replace(UNSEEN, " ").trim();
  return line.length > most ? `${line.slice(0, most - 1).toWellFormed()}…` : line;
}

/** Every line is marked, so that nothing a visitor types can pass for a part of the email. */
export function quoted(heading: string, text: string): string {
  return [`${heading}:`, ...text.split(LINE_BREAK).map((line) => `| ${oneLine(line)}`)].join("\n");
}

/** An email's text from its paragraphs, leaving out the empty ones. */
export function bodyOf(paragraphs: readonly (string | false | null)[]): string {
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}

/** Where an email's links to the console start. */
export function consoleUrl({ publicUrl }: SiteConfig, { PORT }: { readonly PORT: number }): string {
  return `${publicUrl ?? `http://localhost:${PORT}`}/admin`;
}
