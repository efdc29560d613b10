import type { Addition } from "@pats/core/site";
import type { Database } from "../storage/database.ts";

/** What the owner has added to the site in the console. */
export interface ConsoleAdditions {
  /** Oldest first. */
  readonly answers: (Addition & { readonly gapId: string })[];
  readonly boundaries: string[];
  /** The starter questions that the owner has dealt with. */
  readonly closedQuestions: string[];
}

export async function readAdditions(db: Database): Promise<ConsoleAdditions> {
  const answers = await db.query<Addition & { gapId: string }>(
    `SELECT id AS "gapId", heading AS question, answer FROM pats."Gap"
     WHERE "publishedAt" IS NOT NULL ORDER BY "publishedAt", id`,
  );
  const closed = await db.query<{ boundary: string | null; starter: string | null }>(
    `SELECT boundary, starter FROM pats."Gap"
     WHERE status IN ('answered', 'dismissed', 'boundary') AND coalesce(boundary, starter) IS NOT NULL ORDER BY id`,
  );
  return {
    answers,
    boundaries: closed.flatMap(({ boundary }) => boundary ?? []),
    closedQuestions: closed.flatMap(({ starter }) => starter ?? []),
  };
}
