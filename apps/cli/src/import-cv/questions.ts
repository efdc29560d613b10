import { createInterface } from "node:readline";
import { SiteError } from "@pats/core/site/error";
import { type Cv, settleDoubt } from "@pats/import/cv";
import { describeDoubt } from "./describe-cv.ts";

export type Ask = (question: string) => Promise<string>;

/** Answers may be typed or piped in. */
export async function withQuestions(use: (ask: Ask) => Promise<void>): Promise<void> {
  const terminal = createInterface({ input: process.stdin });
  const answers = terminal[Symbol.asyncIterator]();
  try {
    await use(async (question) => {
      process.stdout.write(`${question} `);
      const { done, value } = await answers.next();
      if (done) throw new SiteError("\nThere was no answer, so nothing was written. To import unasked, add --yes.");
      return value.trim();
    });
  } finally {
    terminal.close();
  }
}

export async function confirm(ask: Ask, question: string): Promise<void> {
  if (!/^y(?:es)?$/i.test(await ask(`${question} [y/N]`))) throw new SiteError("Nothing was written.");
}

export async function settleDoubts(read: Cv, ask: Ask): Promise<Cv> {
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
