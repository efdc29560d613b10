import { mkdir, readFile, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { readEnvironment } from "@pats/api/platform/environment";
import { loadState } from "@pats/api/platform/site/load-site";
import { NOTES_FOLDER } from "@pats/api/platform/site/paths";
import { readFolder } from "@pats/api/platform/site/read-site";
import { explainFileError, readText } from "@pats/api/platform/site/read-text";
import { SiteError } from "@pats/core/site/error";
import { checkCvSize, readCv } from "@pats/import";
import type { Cv } from "@pats/import/cv";
import { CV_FILE, planImport } from "@pats/import/cv-file";
import writeFileAtomic from "write-file-atomic";
import { describeCv, describeLeftOut } from "./describe-cv.ts";
import { type Ask, confirm, settleDoubts, withQuestions } from "./questions.ts";

const PATH = NOTES_FOLDER + CV_FILE;

async function readCvFile(file: string): Promise<Cv> {
  const unreadable = (error: unknown): never => explainFileError("read", file, error);
  checkCvSize((await stat(file).catch(unreadable)).size, basename(file));
  return readCv(await readFile(file).catch(unreadable), basename(file));
}

/** Writing the file under a version that the console holds would leave the two to clash. */
async function checkSite(siteDir: string): Promise<void> {
  const { configFault, documents } = await loadState(siteDir, await readEnvironment(siteDir), console.error);
  if (configFault) throw new SiteError(configFault);
  const saved = documents.get(PATH)?.text;
  if (saved && saved !== (await readFolder(siteDir)).texts.get(PATH)) {
    throw new SiteError(`${PATH} was saved in the console. Import the CV there, or run pats notes pull first.`);
  }
}

async function save(cv: Cv, target: string, ask?: Ask): Promise<void> {
  const { text, state } = planImport(cv, await readText(target));
  if (state === "same") return console.log(`This CV is already imported, so ${target} stays as it is.`);
  if (state === "edited") {
    const edited = `${target} holds edits of your own`;
    if (!ask) throw new SiteError(`${edited}, so nothing was written. To replace them, import without --yes.`);
    await confirm(ask, `${edited}. Replace them?`);
  }
  await mkdir(dirname(target), { recursive: true })
    .then(() => writeFileAtomic(target, text))
    .catch((error) => explainFileError("write", target, error));
  console.log(`Wrote ${target}. Jobs: ${cv.jobs.length}. Courses: ${cv.education.length}.`);
  if (cv.doubts.length > 0) console.log(`Lines whose job is in doubt, under "Other work": ${cv.doubts.length}.`);
  console.log("Visitors can be shown all of it, so read it through.");
}

export async function importCv(file: string, siteDir: string, asks: boolean): Promise<void> {
  const [read] = await Promise.all([readCvFile(file), checkSite(siteDir)]);
  const target = join(siteDir, PATH);
  if (asks) console.log(describeCv(read));
  if (read.leftOut.length > 0) console.log(describeLeftOut(read));
  if (!asks) return save(read, target);
  await withQuestions(async (ask) => {
    const cv = await settleDoubts(read, ask);
    await confirm(ask, "These are your jobs. Is that right? You can correct the notes afterwards.");
    await save(cv, target, ask);
  });
}
