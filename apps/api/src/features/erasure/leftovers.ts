// What the owner made of a visitor's question: an answer under it, or a boundary. It is the owner's, so erasing the
// visitor removes it only on request.
import type { Leftover } from "@pats/client/contract";
import { foldText } from "@pats/core/text";
import { changeEdits, forgetEdits, readEdits } from "../../platform/site/edits.ts";
import { ANSWERS_FOLDER, BOUNDARIES_FOLDER, NOTES_FOLDER } from "../../platform/site/paths.ts";
import type { SiteState } from "../../platform/site/site-state.ts";
import type { Database } from "../../platform/storage/database.ts";
import { exclusively } from "../../platform/storage/exclusively.ts";
import { gapOfPath } from "../gaps/documents.ts";
import { followDocuments } from "../gaps/follow-documents.ts";

export interface Ask {
  readonly gapId: string | null;
  readonly question: string;
}

/** A shorter question, such as a posting's "Rust", could be anybody's words. */
const DISTINCT_CHARACTERS = 20;

const FOLDERS = [ANSWERS_FOLDER, BOUNDARIES_FOLDER];

/** Without the backslashes that Markdown and JSON add. */
const plain = (text: string): string => foldText(text).replaceAll("\\", "");

/** The first of the visitor's questions that `text` holds. */
function quotedIn(text: string | null, asks: readonly Ask[]): string | undefined {
  const own = plain(text ?? "");
  return asks.find(({ question }) => question.length >= DISTINCT_CHARACTERS && own.includes(plain(question)))?.question;
}

export function readAsks(db: Database, conversationIds: readonly string[]): Promise<Ask[]> {
  return db.prisma.gapAsk.findMany({
    where: { conversationId: { in: [...conversationIds] } },
    select: { gapId: true, question: true },
  });
}

export function findLeftovers({ documents, additions }: SiteState, asks: readonly Ask[]): Leftover[] {
  return [...documents.values()].flatMap(({ path, text }): Leftover[] => {
    if (!text) return [];
    const quoted = quotedIn(text, asks);
    if (path.startsWith(NOTES_FOLDER)) return quoted ? [{ kind: "file", path, text: quoted }] : [];
    if (!quoted && !asks.some(({ gapId }) => gapId === gapOfPath(path))) return [];
    const answer = additions.answers.find(({ id }) => path === ANSWERS_FOLDER + id);
    if (answer) return [{ kind: "answer", path, text: answer.question }];
    return path.startsWith(BOUNDARIES_FOLDER) ? [{ kind: "boundary", path, text }] : [];
  });
}

/** Removes the answers and boundaries among `paths`, with their history. Gives how many there were. */
export async function removeLeftovers(db: Database, paths: readonly string[]): Promise<number> {
  const saved = (await readEdits(db)).map(({ path }) => path);
  const removed = saved.filter((path) => paths.includes(path) && FOLDERS.some((folder) => path.startsWith(folder)));
  if (removed.length === 0) return 0;
  await forgetEdits(db, removed);
  await exclusively(db, "console", (tx) => followDocuments(tx, new Date()));
  return removed.length;
}

/** Takes the visitor's words out of what is no longer live: earlier versions of answers and boundaries, and drafts. */
export async function forgetOldVersions(db: Database, asks: readonly Ask[]): Promise<void> {
  if (asks.length === 0) return;
  const drafts = await db.prisma.gap.findMany({ where: { draftHeading: { not: null } } });
  const titledByThem = drafts.filter(({ draftHeading }) => quotedIn(draftHeading, asks)).map(({ id }) => id);
  await db.prisma.gap.updateMany({ where: { id: { in: titledByThem } }, data: { draftHeading: "Unpublished answer" } });

  const where = { OR: FOLDERS.map((startsWith) => ({ path: { startsWith } })) };
  const edits = await db.prisma.siteEdit.findMany({ where, orderBy: { id: "desc" } });
  const theirs = edits.filter(({ text, before }) => quotedIn(text, asks) ?? quotedIn(before, asks));
  if (theirs.length === 0) return;
  await changeEdits(db, async (tx) => {
    for (const { id, path, text } of theirs) {
      const isLatest = edits.find((edit) => edit.path === path)?.id === id;
      if (isLatest) await tx.siteEdit.updateMany({ where: { id }, data: { before: text } });
      else await tx.siteEdit.deleteMany({ where: { id } });
    }
  });
}
