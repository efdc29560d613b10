import { wordsIn } from "./line.ts";
import words from "./words.json";

export type SectionKind = keyof typeof words.sections;
export type Label = keyof typeof words.labels;

const setOf = (list: string): Set<string> => new Set(list.split(" "));
const keysIn = (text: string): string[] =>
  wordsIn(text.toLowerCase().replaceAll("-", " ")).map((word) => word.replace(/['’]s$|[.'’]/g, ""));

const KINDS = Object.entries(words.sections).map(([kind, list]) => [kind as SectionKind, setOf(list)] as const);
const HEADING_WORDS = [...Object.values(words.sections), words.qualifiers]
  .flatMap((list) => list.split(" "))
  .sort((a, b) => b.length - a.length);
const TITLES = setOf(`${words.titles} ${words.degrees}`);
const ORGANISATIONS = setOf(words.organisations);
const INDEPENDENT = setOf(words.independent);
const LABELS = Object.entries(words.labels).map(
  ([label, pattern]) => [label as Label, new RegExp(String.raw`^(?:${pattern})(?: ?[:\t]\s*| [-–] |$)`, "i")] as const,
);

function spell(letters: string): string[] | undefined {
  if (!letters) return [];
  for (const word of HEADING_WORDS) {
    const rest = letters.startsWith(word) ? spell(letters.slice(word.length)) : undefined;
    if (rest) return [word, ...rest];
  }
  return undefined;
}

/** The words of a usual heading. Its spaces are ignored, because letter-spacing puts them anywhere. */
export function headingWords(text: string): string[] | undefined {
  const letters = text.toLowerCase().replace(/^\d{1,2}\b|[^\p{L}\d]/gu, "");
  return letters.length < 50 && !/\.$/.test(text) ? spell(letters) : undefined;
}

/** What the section under this heading holds, if its words say. */
export function sectionKind(text: string): SectionKind | undefined {
  const used = headingWords(text) ?? keysIn(text);
  const kinds = KINDS.filter(([, list]) => used.some((word) => list.has(word))).map(([kind]) => kind);
  const has = (kind: SectionKind): boolean => kinds.includes(kind);
  if (has("referees") || used.includes("private") || used.includes("confidential")) return kinds[0];
  // "Personal" gives way to any other subject: "Personal statement", "Personal projects".
  if (has("personal") && kinds.length > 1 && !has("contact")) return kinds[1];
  if (kinds.length === 0 && /^(?:details|info|information)$/.test(used.at(-1) ?? ""))
    return used.length === 1 ? "contact" : "other";
  if (has("education")) return used.includes("academic") && has("jobs") ? "jobs" : "education";
  // "Work" and "career" only qualify: "Career summary", "Voluntary work".
  if (has("jobs") && kinds.length > 1) return /^(?:experience|employment)$/.test(used[0] ?? "") ? "jobs" : kinds[1];
  return kinds[0];
}

export const isUsualHeading = (text: string): boolean => !!headingWords(text) && !!sectionKind(text);

/** What a name is, by its head word: "School Nurse" is a title, and "Nurse Bank" an organisation. */
export function cueOf(name: string): "title" | "organisation" | undefined {
  for (const part of name.split(/ (?:of|in|for|to) |\(/i)) {
    for (const word of keysIn(part).reverse()) {
      if (ORGANISATIONS.has(word)) return "organisation";
      if (TITLES.has(word) || /..(?:ologist|apist|icist|acist|entist|ician)$/.test(word)) return "title";
    }
  }
  return undefined;
}

/** Work that has no employer. */
export const isIndependent = (title: string): boolean => keysIn(title).some((word) => INDEPENDENT.has(word));

/** "Employer: Crumb & Co" as a label and its value. A label alone has the value "". */
export function readLabel(text: string): { label?: Label; value: string } {
  const found = LABELS.find(([, pattern]) => pattern.test(text));
  return found ? { label: found[0], value: text.replace(found[1], "") } : { value: text };
}

const regions = new Intl.DisplayNames("en", { type: "region", fallback: "none" });
const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const COUNTRIES = new Set([
  ...LETTERS.flatMap((a) => LETTERS.map((b) => regions.of(a + b))),
  ...["England", "Scotland", "Wales", "Northern Ireland", "USA", "UAE"],
]);

/** A country, or the code of a state. */
export const isRegion = (text: string): boolean => COUNTRIES.has(text) || /^(?:[A-Z]{2}|NSW|VIC|QLD)$/.test(text);
