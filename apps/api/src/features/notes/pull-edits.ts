import { mkdir, readFile, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { plainFileName } from "@pats/core/notes";
import { CONFIG_FILE } from "@pats/core/site";
import writeFileAtomic from "write-file-atomic";
import { addEdit, changeEdits, latestEdits } from "../../platform/site/edits.ts";
import type { Text } from "../../platform/site/merge.ts";
import { ANSWERS_FOLDER, NOTES_FOLDER } from "../../platform/site/paths.ts";
import { readFolder } from "../../platform/site/read-site.ts";
import { explainFileError } from "../../platform/site/read-text.ts";
import { type SiteState, siteState, soundSite } from "../../platform/site/site-state.ts";
import type { Database } from "../../platform/storage/database.ts";
import { syncToDisk } from "../../platform/storage/sync-to-disk.ts";
import { addToFaq } from "./add-to-faq.ts";

type Answer = SiteState["additions"]["answers"][number];

export interface Pulled {
  /** The paths of the files that were changed. */
  readonly written: string[];
  /** The headings of the answers that are now in a file. */
  readonly moved: string[];
  /** Why the rest is still only in the console. */
  readonly left: string[];
}

/** In faq.md, or in answers.md when faq.md would change or hide them. */
function placeAnswers(
  { source, site, documents }: SiteState,
  answers: readonly Answer[],
): { path: string; text: string; moved: Answer[] } {
  const placeIn = (name: string): ReturnType<typeof placeAnswers> => {
    const file = source.files.find((each) => plainFileName(each.name) === name) ?? { name, text: "# FAQ\n" };
    const path = NOTES_FOLDER + file.name;
    let { text } = file;
    const moved = answers.filter((answer) => {
      const added = documents.get(path)?.clash ? undefined : addToFaq(text, answer, site.policy);
      text = added ?? text;
      return added !== undefined;
    });
    return { path, text, moved };
  };
  const [faq, spare] = [placeIn("faq.md"), placeIn("answers.md")];
  return spare.moved.length > faq.moved.length ? spare : faq;
}

/** Keeps the file's byte order mark and line ends. */
async function writeDocument(file: string, text: Text): Promise<void> {
  try {
    const old = await readFile(file, "utf8").catch(() => "");
    await mkdir(dirname(file), { recursive: true });
    if (text === null) await rm(file);
    else
      await writeFileAtomic(
        file,
        (old.match(/^\uFEFF/) ?? "") + text.replaceAll("\n", old.includes("\r\n") ? "\r\n" : "\n"),
      );
    await syncToDisk(dirname(file));
  } catch (error) {
    explainFileError("write", file, error);
  }
}

/** Writes what was saved in the console into the site's files. They are on disk before the database lets go. */
export async function pullEdits(db: Database, siteDir: string): Promise<Pulled> {
  const pulled: Pulled = { written: [], moved: [], left: [] };
  await changeEdits(db, async (transaction) => {
    const [folder, edits] = [await readFolder(siteDir), await latestEdits(transaction)];
    const state = siteState(folder, edits);
    soundSite(state);
    const agreed = [...state.documents.values()].filter(({ clash }) => !clash);
    const answers = state.additions.answers.filter(({ id }) => !state.documents.get(ANSWERS_FOLDER + id)?.clash);
    const placed = placeAnswers(state, answers);
    const texts = new Map(agreed.map(({ path, text }) => [path, text]));
    if (placed.moved.length > 0) texts.set(placed.path, placed.text);
    for (const { id } of placed.moved) texts.set(ANSWERS_FOLDER + id, null);

    for (const [path, text] of texts) {
      const isFile = path === CONFIG_FILE || path.startsWith(NOTES_FOLDER);
      if (isFile && text !== (folder.texts.get(path) ?? null)) {
        await writeDocument(join(siteDir, path), text);
        pulled.written.push(path);
      }
      const edit = edits.find((each) => each.path === path);
      if (!edit || edit.text === (isFile ? edit.base : text)) continue;
      // An edit that equals its base leaves the file to speak for itself.
      await addEdit(transaction, {
        path,
        text,
        before: text,
        base: text,
        summary: "Moved into the site's files",
        createdAt: new Date(),
      });
    }
    // Their gaps stay closed, though the answers leave the console.
    await transaction.gap.updateMany({
      where: { closedBy: { in: placed.moved.map(({ id }) => ANSWERS_FOLDER + id) } },
      data: { closedBy: null },
    });
    pulled.moved.push(...placed.moved.map(({ question }) => question));
    const unplaced = answers.filter((answer) => !placed.moved.includes(answer));
    pulled.left.push(
      ...state.clashes.map(({ message }) => message),
      ...unplaced.map(
        ({ question }) =>
          `"${question}" would read differently at the end of ${placed.path}. Close any comment or code block there, and lift any private mark on the whole file.`,
      ),
    );
  });
  return pulled;
}
