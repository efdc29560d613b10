import { mkdir, readFile, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { SiteError } from "@pats/core/site/error";
import type { Cv } from "@pats/import/cv";
import type { Command } from "commander";
import { type SiteOptions, siteOption } from "../site-option.ts";

type Ask = (question: string) => Promise<string>;

const NOTHING_WRITTEN = "Nothing was written.";

/** Answers may be typed or piped in. */
async function withQuestions<Result>(use: (ask: Ask) => Promise<Result>): Promise<Result> {
  const terminal = createInterface({ input: process.stdin });
  const answers = terminal[Symbol.asyncIterator]();
  try {
    return await use(async (question) => {
      process.stdout.write(`${question} `);
      const { done, value } = await answers.next();
      if (done)
        throw new SiteError(`\nThere was no answer. ${NOTHING_WRITTEN} To import without being asked, add --yes.`);
      return value.trim();
    });
  } finally {
    terminal.close();
  }
}

async function confirm(ask: Ask, question: string): Promise<void> {
  if (!/^y(?:es)?$/i.test(await ask(`${question} [y/N]`))) throw new SiteError(NOTHING_WRITTEN);
}

async function settleDoubts(read: Cv, ask: Ask): Promise<Cv> {
  const [{ settleDoubt }, { describeDoubt }] = await Promise.all([
    import("@pats/import/cv"),
    import("../describe-cv.ts"),
  ]);
  let cv = read;
  for (const doubt of read.doubts.filter(({ candidates }) => candidates.length > 0)) {
    console.log(describeDoubt(cv, doubt));
    let answer: string;
    do answer = await ask("Its number, or Enter to keep it under no job:");
    while (answer && !cv.jobs[Number(answer) - 1]);
    cv = settleDoubt(cv, doubt, Number(answer) - 1);
  }
  return cv;
}

async function importCv(file: string, { site, yes }: SiteOptions & { readonly yes?: boolean }): Promise<void> {
  const [
    { checkCvSize, readCv },
    { CV_FILE, planImport },
    { describeCv, describeLeftOut },
    { readSite },
    { explainFileError, readText },
    { default: writeFile },
  ] = await Promise.all([
    import("@pats/import"),
    import("@pats/import/cv-file"),
    import("../describe-cv.ts"),
    import("@pats/api/platform/site/read-site"),
    import("@pats/api/platform/site/read-text"),
    import("write-file-atomic"),
  ]);
  await readSite(site);
  const unreadable = (error: unknown): never => explainFileError("read", file, error);
  checkCvSize((await stat(file).catch(unreadable)).size, basename(file));
  const read = await readCv(await readFile(file).catch(unreadable), basename(file));
  const target = join(site, "knowledge", CV_FILE);

  if (!yes) console.log(describeCv(read));
  console.log(describeLeftOut(read));
  await withQuestions(async (ask) => {
    const cv = yes ? read : await settleDoubts(read, ask);
    if (!yes) await confirm(ask, "These are your jobs. Is that right? You can correct the notes afterwards.");
    const present = await readText(target);
    const { text, state } = planImport(cv, present);
    if (state === "same") return console.log(`This CV is already imported, so ${target} stays as it is.`);
    if (state === "edited") {
      const edited = `${target} holds edits of your own`;
      if (yes)
        throw new SiteError(`${edited}. ${NOTHING_WRITTEN} Import without --yes to replace them, or rename that file.`);
      await confirm(ask, `${edited}. Replace them?`);
    }
    await mkdir(dirname(target), { recursive: true })
      .then(() => writeFile(target, text))
      .catch((error) => explainFileError("write", target, error));
    console.log(
      `Wrote ${target}. Jobs: ${cv.jobs.length}. Courses: ${cv.education.length}. Read it through, then run pats build.`,
    );
    if (cv.doubts.length > 0)
      console.log(`Lines whose job is in doubt: ${cv.doubts.length}. They are under "Other work".`);
  });
}

export function registerImport(program: Command): void {
  program
    .command("import")
    .description("turn a CV into notes, in knowledge/cv.md")
    .argument("<file>", "PDF, DOCX, JSON Resume, LinkedIn's data export, Markdown or plain text")
    .option("--yes", "accept the CV as it was read, without asking")
    .addOption(siteOption())
    .action(importCv);
}
