import { defaultPolicy, type Policy } from "../policy/index.ts";
import { createNamer } from "./names.ts";
import { plainFileName } from "./note-files.ts";
import { findSensitive } from "./notices.ts";
import { readNote } from "./read-note.ts";
import { REASONS } from "./reasons.ts";
import { screenNote } from "./screen-note.ts";
import { SiteError } from "./site-error.ts";
import { checkFileSizes, checkPassageSizes, MAX_NOTES_CHARACTERS, splitLongText, wordsIn } from "./size-limits.ts";
import type { Link, Manifest, NoteFile, Notice, Passage, Withheld } from "./types.ts";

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
): { manifest: Manifest; withheld: Withheld[]; notices: Notice[] } {
  if (!lenient) checkFileSizes(files);
  const notes = files.filter(({ text }) => text.length <= MAX_NOTES_CHARACTERS).map((file) => readNote(file, files));
  const clash = notes.flatMap(({ leftOut }) => leftOut).find(({ reason }) => reason === REASONS.conflict);
  if (clash && !lenient) throw new SiteError(`knowledge/${clash.file}, line ${clash.line}: ${clash.reason}`);
  if (!lenient) checkPassageSizes(notes.flatMap(({ passages }) => passages));

  const screened = notes.map((note) => screenNote(note, policy));
  const shown = screened.flatMap(({ passages }) => passages);
  const name = createNamer();
  const ids = new Map<unknown, string>();
  let section = -1;
  const passages = shown.flatMap((passage, n) => {
    const { heading, kind, level, depth } = passage;
    // Only sections with something public are counted, so that the numbers do not show where a private one was.
    if (passage.section !== shown[n - 1]?.section) section++;
    const [parent, leadIn] = [ids.get(passage.parent), ids.get(passage.leadIn)];
    const place = { file: plainFileName(passage.file), section, level, depth };
    const above = { ...(parent && { parent }), ...(leadIn && { leadIn }) };
    return splitLongText(passage.text).map((text): Passage => {
      const { id, anchor } = name({ heading, text });
      ids.set(passage, id);
      return { id, anchor, heading, text, kind, links: webLinks(passage.links, text), ...place, ...above };
    });
  });
  return {
    manifest: { format: 1, words: passages.reduce((total, { text }) => total + wordsIn(text), 0), passages },
    withheld: screened.flatMap(({ withheld }) => withheld.map(({ endLine, ...part }) => part)),
    notices: shown.flatMap(findSensitive),
  };
}
