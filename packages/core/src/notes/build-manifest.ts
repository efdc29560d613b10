import { defaultPolicy, type Policy, verbRank } from "../policy/index.ts";
import { createNamer } from "./names.ts";
import { plainFileName } from "./note-files.ts";
import type { Found } from "./read-blocks.ts";
import { readPassages } from "./read-passages.ts";
import { REASONS } from "./reasons.ts";
import { createScreen } from "./screen-passage.ts";
import { SiteError } from "./site-error.ts";
import { checkFileSizes, checkPassageSizes, countWords, MAX_NOTES_CHARACTERS } from "./size-limits.ts";
import { splitLongText } from "./split-text.ts";
import type { Link, Manifest, NoteFile, Passage, Withheld } from "./types.ts";

/** Links that a browser can follow safely: http(s), with no password in them, once each. */
function webLinks(links: readonly Link[], text: string): Link[] {
  const safe = links.filter(({ url }) => /^https?:\/\/[^/?#@]+(?:[/?#]|$)/i.test(url) && URL.canParse(url));
  const own = safe.filter(({ label }) => label && text.includes(label));
  return [...new Map(own.map((link) => [link.url, link])).values()];
}

/**
 * Turns notes into the passages that providers and visitors may see, and tells the owner what was kept back.
 * Git's conflict markers and notes past the size limits throw a `SiteError`, unless `lenient` is set: then a
 * conflicted or oversized file contributes nothing, which shows what a broken edit has taken back.
 */
export function buildManifest(
  files: readonly NoteFile[],
  policy: Policy = defaultPolicy,
  { lenient = false }: { readonly lenient?: boolean } = {},
): { manifest: Manifest; withheld: Withheld[] } {
  if (!lenient) checkFileSizes(files);
  const read = files.filter(({ text }) => text.length <= MAX_NOTES_CHARACTERS).map(readPassages);
  const found = read.flatMap(({ passages }) => passages);
  const conflict = read.flatMap(({ leftOut }) => leftOut).find(({ reason }) => reason === REASONS.conflict);
  if (conflict && !lenient)
    throw new SiteError(`knowledge/${conflict.file}, line ${conflict.line}: ${conflict.reason}`);
  if (!lenient) checkPassageSizes(found);

  const reasonToWithhold = createScreen(policy);
  const name = createNamer();
  const ids = new Map<Found | undefined, string>();
  const sections = new Map<string, number>();
  const passages: Passage[] = [];
  const withheld = read.flatMap(({ passages: raw, leftOut }) => {
    const screened = raw.flatMap((passage) => {
      const { file, line, heading, kind, level, depth } = passage;
      const reason = reasonToWithhold(passage);
      if (reason) return [{ file, line, heading, text: passage.text, reason }];
      // Only sections with something public are counted, so that the numbers do not show where a private one was.
      const section = sections.get(`${passage.section} ${file}`) ?? sections.size;
      sections.set(`${passage.section} ${file}`, section);
      const [parent, leadIn] = [ids.get(passage.parent), ids.get(passage.leadIn)];
      for (const text of splitLongText(passage.text)) {
        const names = name({ heading, text });
        ids.set(passage, names.id);
        passages.push({
          ...names,
          heading,
          text,
          kind,
          file: plainFileName(file),
          links: webLinks(passage.links, text),
          section,
          level,
          depth,
          ...(parent && { parent }),
          ...(leadIn && { leadIn }),
          verbRank: verbRank(text, policy),
        });
      }
      return [];
    });
    return [...leftOut, ...screened].sort((a, b) => a.line - b.line);
  });
  return { manifest: { format: 1, words: countWords(passages), passages }, withheld };
}
