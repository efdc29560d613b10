import { buildManifest, type NoteFile, type Passage, plainFileName, REASONS } from "../notes/index.ts";
import { SiteError } from "../notes/site-error.ts";
import { extendPolicy, MARKED_TOPIC, type Policy } from "../policy/index.ts";
import { extendVoice } from "../voice/index.ts";
import { answerToMarkdown, CONSOLE_FILE } from "./answer-to-markdown.ts";
import { findFaults } from "./check-site.ts";
import type { Additions, Site, SiteSource } from "./types.ts";

type Notes = ReturnType<typeof buildManifest>;

const NO_ADDITIONS: Additions = { answers: [], boundaries: [] };

function readNotes(files: readonly NoteFile[], policy: Policy): { notes: Notes; faults: string[] } {
  try {
    return { notes: buildManifest(files, policy), faults: [] };
  } catch (error) {
    if (!(error instanceof SiteError)) throw error;
    return { notes: buildManifest(files, policy, { lenient: true }), faults: [error.message] };
  }
}

/** Where two versions of a file disagree, the whole section is held back, so that no claim loses its caveat. */
function withoutDisputes(passages: readonly Passage[], rivals: readonly NoteFile[], policy: Policy): Passage[] {
  const key = ({ file, heading, text }: Passage): string => JSON.stringify([file, heading, text]);
  const agreed = new Set(readNotes(rivals, policy).notes.manifest.passages.map(key));
  const files = new Set(rivals.map(({ name }) => plainFileName(name)));
  const disputed = passages.filter((passage) => files.has(passage.file) && !agreed.has(key(passage)));
  const sections = new Set(disputed.map(({ section }) => section));
  return passages.filter(({ section }) => !sections.has(section));
}

/** As much of the site as can be built, and its faults. A file that cannot be read contributes nothing. */
export function salvageSite(source: SiteSource, additions: Additions = NO_ADDITIONS): { site: Site; faults: string[] } {
  const { config, files, unread = [], rivals = [] } = source;
  const marked: Record<string, string[]> =
    additions.boundaries.length > 0 ? { [MARKED_TOPIC]: [...additions.boundaries] } : {};
  const policy = extendPolicy({ ...config.policy, boundaries: { ...config.policy.boundaries, ...marked } });
  const answers = additions.answers.map((addition) => ({ name: CONSOLE_FILE, text: answerToMarkdown(addition) }));
  const { notes, faults } = readNotes([...files, ...answers], policy);
  const skipped = unread.map((file) => ({ file, line: 1, heading: "", text: "", reason: REASONS.format }));
  const withheld = [...notes.withheld, ...skipped];
  const site = { ...notes, config, withheld, policy, voice: extendVoice(config.voice, policy) };
  const passages = withoutDisputes(site.manifest.passages, rivals, policy);
  return {
    site: { ...site, manifest: { ...site.manifest, passages } },
    faults: [...faults, ...findFaults(site, files)],
  };
}

/** Builds everything that a turn needs. Throws one SiteError with every fault when the site is not fit to serve. */
export function assembleSite(source: SiteSource, additions?: Additions): Site {
  const { site, faults } = salvageSite(source, additions);
  if (faults.length > 0) throw new SiteError(faults.join("\n"));
  return site;
}
