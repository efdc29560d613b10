import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { type NoteFile, sortNoteFiles } from "@pats/core/notes";
import { CONFIG_FILE, parseConfig, SiteError, type SiteSource } from "@pats/core/site";
import { explainFileError, isMissing, readText } from "./read-text.ts";

const MARKDOWN = /\.(?:md|markdown)$/i;
/** Files that an owner may expect to be read, unlike the images beside their notes. */
const DOCUMENT = /\.(?:txt|text|docx?|odt|rtf|pages|pdf|html?|mdx|csv)$/i;

/** Hidden names are skipped: editors keep their trash and backups under them. */
async function listNotes(folder: string, prefix = ""): Promise<{ name: string }[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error) =>
    isMissing(error) ? [] : explainFileError("read", folder, error),
  );
  const found = entries
    .filter(({ name }) => !/^[.~]/.test(name))
    .map((entry) => {
      if (entry.isDirectory()) return listNotes(join(folder, entry.name), `${prefix}${entry.name}/`);
      return [{ name: prefix + entry.name }];
    });
  return (await Promise.all(found)).flat();
}

/** The site's config and its Markdown notes. No other file is opened. */
export async function readSite(siteDir: string): Promise<SiteSource> {
  const configText = await readText(join(siteDir, CONFIG_FILE));
  if (configText === undefined) {
    throw new SiteError(
      `There is no ${CONFIG_FILE} in ${siteDir}. Name your site with --site, or make one with pats init.`,
    );
  }
  const config = parseConfig(configText);
  const folder = join(siteDir, "knowledge");
  const files: NoteFile[] = [];
  const names = sortNoteFiles(await listNotes(folder)).map(({ name }) => name);
  for (const name of names.filter((each) => MARKDOWN.test(each))) {
    const text = await readText(join(folder, name));
    if (text !== undefined) files.push({ name, text });
  }
  return { config, files, unread: names.filter((name) => DOCUMENT.test(name)) };
}
