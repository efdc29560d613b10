import { isPrivateMark } from "../private-marks.ts";
import { REASONS } from "../reasons.ts";
import { erase, type Report } from "./marks.ts";

const OPENING = /^[\s\uE000]*(---|\+\+\+)[ \t]*(?:ya?ml|toml)?\n/;
const SETTING = /^[ \t]*["']?([\w-]+)["']?[ \t]*[:=](.*(?:\n[ \t]*- .*)*)/gm;
const HIDES_WHEN_SET = /^(?:is[-_]?)?(?:private|confidential|secret|draft|hidden|hide|internal|unlisted)$/i;
const HIDES_WHEN_OFF = /^(?:dg-)?(?:public|publish|published|share|visible)$/i;
const LABELS = /^(?:tags?|visibility|status|access|audience|privacy|category|categories|type|title)$/i;

const DATAVIEW_FIELD = /^[ \t]*(?:[-*] )?\**([\p{L}][\p{L}\d _-]{0,40})\**::(?: (.*))?$/gmu;
const NOTION_PROPERTIES = /^([\s\uE000]*# .*\n\n)((?:\p{L}[\p{L} ]{0,30}: .*(?:\n|$))+)(?=\n|$)/u;
const NOTION_BOOKKEEPING = /^(?:(?:Created|Last edited|Last updated)(?: by| time)?|Tags): .*\n?/gim;

function hidesFile([, key = "", value = ""]: readonly string[]): boolean {
  const isOff = /^[\s"']*(?:false|no|off|0)\b/i.test(value);
  if (HIDES_WHEN_SET.test(key)) return !isOff;
  if (HIDES_WHEN_OFF.test(key)) return isOff;
  const labels = LABELS.test(key) ? value.split(/[,\n#]/) : [];
  return labels.some((label) => isPrivateMark(label) || /^\W{0,9}(?:draft|hidden|internal)\W*$/i.test(label));
}

/** Removes the front matter, and the whole file when the front matter says that it is private. */
export function removeFrontMatter(text: string, report: Report): string {
  const [opening, fence] = OPENING.exec(text) ?? [];
  if (!opening || !fence) return text;
  const rest = text.slice(opening.length);
  const closing = /^(?:---+|\.\.\.|\+\+\+)[ \t]*$/m.exec(rest);
  const settings = [...rest.slice(0, closing?.index).matchAll(SETTING)];
  // With no settings after it, the line is a horizontal rule.
  if (!/^\s*["']?[\w-]+["']?[ \t]*[:=]/.test(rest) && (!closing || settings.length === 0)) return text;
  if (!closing || settings.some(hidesFile)) {
    report(closing ? REASONS.privateFile : REASONS.unclosed("The front matter", fence), 0);
    return "";
  }
  const end = opening.length + closing.index + closing[0].length;
  return erase(text.slice(0, end)) + text.slice(end);
}

/** Removes what Notion and Obsidian's Dataview write in the body in place of front matter. It too can hide the file. */
export function removeProperties(text: string, report: Report): string {
  const [page = "", title = "", properties = ""] = NOTION_PROPERTIES.exec(text) ?? [];
  const fields = [...text.matchAll(DATAVIEW_FIELD)];
  // Of Notion's, only a plain yes, no or label counts: "Internal: a tool for the sales team" is prose.
  const settings = [...properties.matchAll(SETTING)].filter(
    ([, key = "", value = ""]) =>
      /^(?:tags|status|visibility)$/i.test(key) || /^ (?:yes|no|true|false)\s*$/i.test(value),
  );
  if ([...settings, ...fields].some(hidesFile)) {
    report(REASONS.privateFile, 0);
    return "";
  }
  for (const { index } of fields) report(REASONS.field, index, index);
  const body = title + properties.replace(NOTION_BOOKKEEPING, erase) + text.slice(page.length);
  return body.replace(DATAVIEW_FIELD, "");
}
