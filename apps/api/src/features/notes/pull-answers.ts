import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { plainFileName } from "@pats/core/notes";
import type { Policy } from "@pats/core/policy";
import { assembleSite } from "@pats/core/site";
import writeFileAtomic from "write-file-atomic";
import { type ConsoleAdditions, readAdditions } from "../../platform/site/additions.ts";
import { newRevision } from "../../platform/site/live-site.ts";
import { readSite } from "../../platform/site/read-site.ts";
import { explainFileError, isMissing } from "../../platform/site/read-text.ts";
import type { Database } from "../../platform/storage/database.ts";
import { exclusively } from "../../platform/storage/exclusively.ts";
import { syncToDisk } from "../../platform/storage/sync-to-disk.ts";
import { pruneGaps } from "../gaps/forget-asks.ts";
import { addToFaq } from "./add-to-faq.ts";

export interface Pulled {
  readonly file: string;
  /** The headings of the answers that are now in the file. */
  readonly moved: string[];
  /** Those that would have read differently there, and are still in the console. */
  readonly left: string[];
}

/** An answer that the owner has edited meanwhile stays. */
async function removeAnswers(db: Database, answers: ConsoleAdditions["answers"]): Promise<void> {
  await exclusively(db, "console", async (tx) => {
    await tx.gap.updateMany({
      where: { OR: answers.map(({ gapId, question, answer }) => ({ id: gapId, heading: question, answer })) },
      data: { heading: null, answer: null, publishedAt: null },
    });
    await pruneGaps(
      tx,
      answers.map(({ gapId }) => gapId),
    );
  });
  await newRevision(db.query);
}

interface Plan {
  readonly file: string;
  readonly text: string;
  readonly moved: ConsoleAdditions["answers"];
}

async function planMove(file: string, answers: ConsoleAdditions["answers"], policy: Policy): Promise<Plan> {
  // Unlike readText, this keeps a byte order mark.
  let text = await readFile(file, "utf8").catch((error) =>
    isMissing(error) ? "# FAQ\n" : explainFileError("read", file, error),
  );
  const moved = answers.filter((answer) => {
    const added = addToFaq(text, answer, policy);
    text = added ?? text;
    return added !== undefined;
  });
  return { file, text, moved };
}

/**
 * Moves the console's answers into faq.md, or into answers.md when faq.md would change or hide them. The file is on
 * disk before the database forgets any of them.
 */
export async function pullAnswers(db: Database, siteDir: string): Promise<Pulled> {
  const source = await readSite(siteDir);
  // Broken notes do not go live, so an answer moved into them would vanish.
  const { policy } = assembleSite(source);
  const { answers } = await readAdditions(db);
  const planFor = (name: string): Promise<Plan> => {
    const saved = source.files.find((each) => plainFileName(each.name) === name)?.name ?? name;
    return planMove(join(siteDir, "knowledge", saved), answers, policy);
  };
  const [faq, spare] = [await planFor("faq.md"), await planFor("answers.md")];
  const { file, text, moved } = spare.moved.length > faq.moved.length ? spare : faq;

  if (moved.length > 0) {
    await writeFileAtomic(file, text).catch((error) => explainFileError("write", file, error));
    await syncToDisk(dirname(file));
    await removeAnswers(db, moved);
  }
  const headings = (list: typeof answers): string[] => list.map(({ question }) => question);
  return { file, moved: headings(moved), left: headings(answers.filter((answer) => !moved.includes(answer))) };
}
