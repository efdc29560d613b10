import { findPay } from "../contact/index.ts";
import { defaultPolicy, type Policy, verbRank } from "../policy/index.ts";
import { SiteError } from "../site/site-error.ts";
import { memoize } from "../text/index.ts";
import { createNamer } from "./names.ts";
import { plainFileName } from "./note-files.ts";
import { findPersonalDetail } from "./personal-details.ts";
import { type Heading, type RawPassage, readPassages } from "./read-passages.ts";
import { findFault } from "./screen-passage.ts";
import type { Link, Manifest, NoteFile, Passage, Withheld } from "./types.ts";

/** All the notes go to a model on every turn. Past this size, that costs more than it is worth. */
export const MAX_WORDS: number = 40_000;
/** Of all files together, comments and markup included. */
export const MAX_NOTES_CHARACTERS: number = 5_000_000;
/** Of the passages with their headings, which repeat. */
const MAX_MANIFEST_CHARACTERS = 2_000_000;

const sum = <Item>(items: readonly Item[], size: (item: Item) => number): number =>
  items.reduce((total, item) => total + size(item), 0);
const countWords = (passages: readonly { text: string }[]): number =>
  sum(passages, ({ text }) => text.split(" ").length);
const figure = (count: number): string => count.toLocaleString("en");

function checkSize<Item>(
  items: readonly Item[],
  file: (item: Item) => string,
  size: (item: Item) => number,
  limit: number,
  unit: string,
): void {
  const total = sum(items, size);
  if (total <= limit) return;
  const sizes = new Map<string, number>();
  for (const item of items) sizes.set(file(item), (sizes.get(file(item)) ?? 0) + size(item));
  const [largest, largestSize = 0] = [...sizes].sort((a, b) => b[1] - a[1])[0] ?? [];
  throw new SiteError(
    `The notes hold ${figure(total)} ${unit}, and the limit is ${figure(limit)}. ` +
      `Shorten them or move files out of knowledge/. The largest is ${largest}, with ${figure(largestSize)}.`,
  );
}

/** Links that a browser can follow safely: http(s), with no password in them, once each. */
function webLinks({ links, text }: RawPassage): Link[] {
  const safe = links.filter(({ url }) => /^https?:\/\/[^/?#@]+(?:[/?#]|$)/i.test(url) && URL.canParse(url));
  const own = safe.filter(({ label }) => label && text.includes(label));
  return [...new Map(own.map((link) => [link.url, link])).values()];
}

/** Turns notes into the passages that providers and visitors may see, and tells the owner what was kept back. */
export function buildManifest(
  files: readonly NoteFile[],
  policy: Policy = defaultPolicy,
): { manifest: Manifest; withheld: Withheld[] } {
  checkSize(
    files,
    ({ name }) => name,
    ({ text }) => text.length,
    MAX_NOTES_CHARACTERS,
    "characters",
  );
  const read = files.map(readPassages);
  const all = read.flatMap(({ passages }) => passages);
  checkSize(
    all,
    ({ file }) => file,
    (passage) => countWords([passage]),
    MAX_WORDS,
    "words",
  );
  checkSize(
    all,
    ({ file }) => file,
    ({ heading, text }) => heading.length + text.length,
    MAX_MANIFEST_CHARACTERS,
    "characters, counting each passage's headings",
  );

  const headingFault = memoize((heading: Heading) => findFault(heading, policy));
  const reasonToWithhold = (passage: RawPassage): string | undefined => {
    const own = findFault(passage, policy);
    if (own) return `It has ${own}`;
    const inherited = passage.path.map(headingFault).find(Boolean);
    if (inherited) return `Its heading has ${inherited}`;
    // "£450" says nothing until it is read under "Day rate".
    const labelled = `${passage.path.at(-1)?.text.replace(/[?:]$/, "")}: ${passage.text}`;
    // A label may also be the line above, which a semicolon has joined to it.
    const hasLines = passage.kind !== "row" && labelled.includes("; ");
    const pay = findPay(labelled) ?? (hasLines ? findPay(labelled.replaceAll("; ", ": ")) : undefined);
    if (pay) return `With its heading, it states pay ("${pay}"). Remove the figure: questions about pay are declined.`;
    const personal = findPersonalDetail(labelled);
    return personal && `With its heading, it states ${personal}. Remove it.`;
  };

  const name = createNamer();
  const passages: Passage[] = [];
  const withheld = read.flatMap(({ passages: raw, leftOut }) => {
    const screened = raw.flatMap((passage) => {
      const { file, line, heading, text, kind } = passage;
      const reason = reasonToWithhold(passage);
      if (reason) return [{ file, line, heading, text, reason }];
      passages.push({
        ...name(passage),
        heading,
        text,
        kind,
        file: plainFileName(file),
        links: webLinks(passage),
        verbRank: verbRank(text, policy),
      });
      return [];
    });
    return [...leftOut, ...screened].sort((a, b) => a.line - b.line);
  });
  return { manifest: { format: 1, words: countWords(passages), passages }, withheld };
}
