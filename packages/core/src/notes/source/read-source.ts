import type { LeaveOut } from "../types.ts";
import { removeComments } from "./comments.ts";
import { removeFrontMatter, removeProperties } from "./front-matter.ts";
import { translateHtml } from "./html.ts";
import { toLines } from "./lines.ts";
import { countBreaks } from "./marks.ts";
import type { Line } from "./titles.ts";

/** Joiners stay, because emoji and several scripts need them. */
const UNSEEN = /[^\P{Cc}\n\t]|\p{Co}|[^\P{Cf}\u200C\u200D]/gu;

function normalise(text: string): string {
  return text
    .toWellFormed()
    .normalize("NFC")
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(/[\uF0A7\uF0B7\uF0D8\uF0FC]/g, "•") // Word's bullets are private characters of its symbol fonts.
    .replace(/\p{Cc}\[[\d;]{1,20}m/gu, "") // Colours pasted from a terminal.
    .replace(UNSEEN, "")
    .replace(/\p{Zs}/gu, " ");
}

/** A file's visible text as regular Markdown. `leaveOut` hears of what an owner may not expect to be missing. */
export function readSource(text: string, leaveOut: LeaveOut): Line[] {
  // Front matter is looked for twice, because a comment may stand before it.
  const passes = [removeFrontMatter, removeComments, removeFrontMatter, removeProperties, translateHtml];
  const visible = passes.reduce((source, pass) => {
    let line = 1;
    let counted = 0;
    return pass(source, (reason, start, end) => {
      line += countBreaks(source.slice(counted, start));
      counted = start;
      leaveOut({ line, endLine: line + countBreaks(source.slice(start, end).trimEnd()) }, reason);
    });
  }, normalise(text));
  return toLines(visible);
}
