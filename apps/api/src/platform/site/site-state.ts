import { type NoteFile, sortNoteFiles } from "@pats/core/notes";
import {
  type Addition,
  type Additions,
  CONFIG_FILE,
  parseConfig,
  type Site,
  type SiteConfig,
  SiteError,
  type SiteSource,
  salvageSite,
  siteConfigSchema,
} from "@pats/core/site";
import { checkVendors } from "../providers/model-of.ts";
import type { Text } from "./merge.ts";
import { type Edit, type Folder, overlay, type SiteDocument } from "./overlay.ts";
import { ANSWERS_FOLDER, BOUNDARIES_FOLDER, NOTES_FOLDER, parseAnswer, SET_UP_PATH } from "./paths.ts";
import { withPrivate } from "./private-text.ts";

type Documents = ReadonlyMap<string, SiteDocument>;

/** All that follows from a site's files and the console's edits. */
export interface SiteState {
  readonly documents: Documents;
  readonly source: SiteSource;
  /** `id` is the last part of the answer's path. */
  readonly additions: Pick<Additions, "boundaries"> & {
    readonly answers: readonly (Addition & { readonly id: string })[];
  };
  readonly site: Site;
  /** What would fail a build or a start. */
  readonly faults: readonly string[];
  /** The first of them, when the config is at fault. */
  readonly configFault: string | undefined;
  /** Each edit that clashes with a change by hand, in a sentence or two. */
  readonly clashes: readonly { readonly path: string; readonly message: string }[];
  /** False for a folder with no site, and until its guided set-up is finished. */
  readonly ready: boolean;
}

/** Stands in until the owner has said who they are. No visitor is served meanwhile. */
const NOBODY: SiteConfig = siteConfigSchema.parse({
  owner: { name: "You", pronouns: "they/them", email: "you@example.com" },
});

function under(folder: string, documents: Documents, textOf = ({ text }: SiteDocument): Text => text): NoteFile[] {
  return [...documents.values()].flatMap((document) => {
    const text = document.path.startsWith(folder) ? textOf(document) : null;
    return text === null ? [] : { name: document.path.slice(folder.length), text };
  });
}

function readConfig(folder: Folder, documents: Documents): SiteConfig | { fault: string } {
  const missing = `There is no ${CONFIG_FILE} in ${folder.dir}. Name your site with --site, or set one up with pats serve.`;
  const text = documents.get(CONFIG_FILE)?.text ?? null;
  try {
    return text === null ? { fault: folder.faults.get(CONFIG_FILE) ?? missing } : checkVendors(parseConfig(text));
  } catch (error) {
    if (!(error instanceof SiteError)) throw error;
    return { fault: error.message };
  }
}

/** A config that is broken gives way to `fallback`, so that the notes are read regardless. */
export function readSource(
  folder: Folder,
  documents: Documents,
  fallback: SiteConfig = NOBODY,
): { source: SiteSource; configFault: string | undefined; faults: string[] } {
  const read = readConfig(folder, documents);
  const [config, configFault] = "fault" in read ? [fallback, read.fault] : [read];
  const faults = [...new Set([configFault ?? [], ...folder.faults.values()].flat())];
  const hidden = [...documents.values()].flatMap(({ clash }) => clash?.hidden ?? []);
  const files = sortNoteFiles(under(NOTES_FOLDER, documents, ({ text }) => text && withPrivate(text, hidden)));
  const rivals = under(NOTES_FOLDER, documents, ({ clash }) => (clash ? (clash.rival ?? "") : null));
  return { source: { config, files, rivals, unread: folder.unread }, configFault, faults };
}

function describeClash({ path, text, clash }: SiteDocument): string {
  if (path.startsWith(ANSWERS_FOLDER)) {
    const { question } = parseAnswer(clash?.rival ?? "");
    const shown = text ? "Visitors may be shown either." : "Visitors are shown the file's.";
    return `"${question}" has one answer in the console and another in a notes file. ${shown} Choose one under Notes.`;
  }
  const meanwhile =
    path === CONFIG_FILE
      ? "The file's value is used until you choose one under Settings."
      : "That part is held back until you choose one version under Notes.";
  const stray = clash?.hidden ? " Text that you made private stays hidden meanwhile. Keeping the file's shows it." : "";
  return `The same part of ${path} was changed in the console and in the file. ${meanwhile}${stray}`;
}

interface Circumstances {
  /** The state before this one, while serving. */
  readonly last?: SiteState;
  /** The host's, for a config that has none. */
  readonly publicUrl?: string | undefined;
}

export function siteState(folder: Folder, edits: readonly Edit[], { last, publicUrl }: Circumstances = {}): SiteState {
  const documents = overlay(folder, edits);
  const read = readSource(folder, documents, last?.site.config);
  const { config } = read.source;
  const source = { ...read.source, config: { ...config, publicUrl: config.publicUrl ?? publicUrl } };
  const additions = {
    answers: under(ANSWERS_FOLDER, documents).map(({ name, text }) => ({ id: name, ...parseAnswer(text) })),
    boundaries: under(BOUNDARIES_FOLDER, documents).map(({ text }) => text),
  };
  const { site, faults } = salvageSite(source, additions);
  const isBlank = documents.size + folder.faults.size === 0 && !last?.ready;
  return {
    documents,
    source,
    configFault: read.configFault,
    additions,
    site,
    // A file that cannot be read would also be called missing.
    faults: read.faults.length > 0 ? read.faults : faults,
    clashes: [...documents.values()]
      .filter(({ clash }) => clash)
      .map((document) => ({ path: document.path, message: describeClash(document) })),
    ready: !isBlank && !documents.get(SET_UP_PATH)?.text,
  };
}

/** Throws one SiteError with every fault, unless the site is fit to serve. */
export function soundSite({ site, faults }: SiteState): Site {
  if (faults.length > 0) throw new SiteError(faults.join("\n"));
  return site;
}
