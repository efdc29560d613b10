import { randomUUID } from "node:crypto";
import type { Prisma } from "../../generated/client.ts";
import type { Database } from "../storage/database.ts";
import type { Transaction } from "../storage/exclusively.ts";
import { removeCopy, writeCopy } from "./edits-copy.ts";
import type { Edit } from "./overlay.ts";
import { readFolder } from "./read-site.ts";
import { type SiteState, siteState } from "./site-state.ts";

const REVISION = { key: "site-revision" };
/** For a statement that reads the revision along with other things. It changes with every change to the edits. */
export const READ_REVISION: string = `SELECT value FROM pats."Setting" WHERE key = '${REVISION.key}'`;

/** Saves kept of each document. */
const HISTORY = 50;

export async function readRevision(prisma: Transaction): Promise<string | null> {
  return (await prisma.setting.findUnique({ where: REVISION }))?.value ?? null;
}

/** The latest save of each document, oldest first. */
export async function latestEdits(prisma: Transaction): Promise<Edit[]> {
  const latest = await prisma.siteEdit.groupBy({ by: ["path"], _max: { id: true } });
  return prisma.siteEdit.findMany({
    where: { id: { in: latest.flatMap(({ _max }) => _max.id ?? []) } },
    select: { path: true, text: true, base: true },
    orderBy: { id: "asc" },
  });
}

/** As `latestEdits`, and leaves a copy for commands to read. */
export function readEdits({ prisma, kind, dataDir }: Database): Promise<Edit[]> {
  if (kind !== "embedded") return latestEdits(prisma);
  // The embedded database runs one transaction at a time, so no save can come between the reading and the copy.
  return prisma.$transaction(async (transaction) => {
    const edits = await latestEdits(transaction);
    await writeCopy(dataDir, edits).catch(() => undefined);
    return edits;
  });
}

export async function readState(db: Database, siteDir: string): Promise<SiteState> {
  return siteState(await readFolder(siteDir), await readEdits(db));
}

/** Runs a change to the edits, one at a time across all processes, and makes each of them reload the site. */
export function changeEdits(
  { prisma, kind, dataDir }: Database,
  change: (transaction: Transaction) => Promise<unknown>,
): Promise<void> {
  return prisma.$transaction(async (transaction) => {
    const revision = { ...REVISION, value: randomUUID() };
    await transaction.setting.upsert({ where: REVISION, create: revision, update: revision });
    await change(transaction);
    if (kind === "embedded") await removeCopy(dataDir);
  });
}

export async function addEdit(transaction: Transaction, data: Prisma.SiteEditCreateInput): Promise<void> {
  const { path } = await transaction.siteEdit.create({ data });
  const tooOld = await transaction.siteEdit.findFirst({ where: { path }, orderBy: { id: "desc" }, skip: HISTORY });
  if (tooOld) await transaction.siteEdit.deleteMany({ where: { path, id: { lte: tooOld.id } } });
}

/** Deletes documents of the console's with all their history, as erasing a visitor's words needs. */
export function forgetEdits(db: Database, paths: readonly string[]): Promise<void> {
  return changeEdits(db, (transaction) => transaction.siteEdit.deleteMany({ where: { path: { in: [...paths] } } }));
}
