import { defaultPolicy, type Policy, verbRank } from "../policy/index.ts";
import { createNamer } from "./names.ts";
import { plainFileName } from "./note-files.ts";
import { type RawPassage, readPassages } from "./read-passages.ts";
import { createScreen } from "./screen-passage.ts";
import { checkFileSizes, checkPassageSizes, countWords } from "./size-limits.ts";
import type { Link, Manifest, NoteFile, Passage, Withheld } from "./types.ts";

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
  checkFileSizes(files);
  const read = files.map(readPassages);
  checkPassageSizes(read.flatMap(({ passages }) => passages));

  const reasonToWithhold = createScreen(policy);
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
