import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { CONFIG_FILE, SiteError, type SiteSource } from "@pats/core/site";
import { type Folder, overlay } from "./overlay.ts";
import { NOTES_FOLDER } from "./paths.ts";
import { explainFileError, isMissing, readText } from "./read-text.ts";
import { readSource } from "./site-state.ts";

const MARKDOWN = /\.(?:md|markdown)$/i;
/** Files that an owner may expect to be read, unlike the images beside their notes. */
const DOCUMENT = /\.(?:txt|text|docx?|odt|rtf|pages|pdf|html?|mdx|csv)$/i;

/** Hidden names are skipped: editors keep their trash and backups under them. */
async function listNotes(folder: string, prefix = ""): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error) =>
    isMissing(error) ? [] : explainFileError("read", folder, error),
  );
  const found = entries
    .filter(({ name }) => !/^[.~]/.test(name))
    .map((entry) => {
      if (entry.isDirectory()) return listNotes(join(folder, entry.name), `${prefix}${entry.name}/`);
      return [prefix + entry.name];
    });
  return (await Promise.all(found)).flat().sort();
}

/** The site's config and its Markdown notes. No other file is opened. One that cannot be read is a fault. */
export async function readFolder(dir: string): Promise<Folder> {
  const faults = new Map<string, string>();
  const noting = (path: string) => (error: unknown) => {
    if (!(error instanceof SiteError)) throw error;
    faults.set(path, error.message);
  };
  const names = (await listNotes(join(dir, NOTES_FOLDER)).catch(noting(NOTES_FOLDER))) ?? [];
  const texts = new Map<string, string>();
  for (const path of [CONFIG_FILE, ...names.filter((name) => MARKDOWN.test(name)).map((name) => NOTES_FOLDER + name)]) {
    const text = await readText(join(dir, path)).catch(noting(path));
    if (text !== undefined) texts.set(path, text.replace(/\r\n?/g, "\n"));
  }
  return { dir, texts, unread: names.filter((name) => DOCUMENT.test(name)), faults };
}

/** The site's files alone, without what the console has saved. */
export async function readSite(siteDir: string): Promise<SiteSource> {
  const folder = await readFolder(siteDir);
  const { source, faults } = readSource(folder, overlay(folder, []));
  if (faults.length > 0) throw new SiteError(faults.join("\n"));
  return source;
}
