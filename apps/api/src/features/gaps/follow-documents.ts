import { ANSWERS_FOLDER, BOUNDARIES_FOLDER } from "../../platform/site/paths.ts";
import type { Transaction } from "../../platform/storage/exclusively.ts";
import { gapOfPath, savedPaths } from "./documents.ts";
import { pruneGaps } from "./forget-asks.ts";

/** Gives each gap the status that the site's answers and boundaries call for. The caller holds the `console` lock. */
export async function followDocuments(tx: Transaction, now: Date): Promise<void> {
  const paths = await savedPaths(tx);
  const under = (folder: string): string[] => paths.filter((path) => path.startsWith(folder));
  const gapsUnder = (folder: string): string[] => under(folder).flatMap((path) => gapOfPath(path) ?? []);
  const [answered, declined] = [gapsUnder(ANSWERS_FOLDER), gapsUnder(BOUNDARIES_FOLDER)];

  // An undo in the history can bring back a document whose gap has gone.
  await tx.gap.createMany({
    data: [...answered, ...declined].map((id) => ({
      id,
      status: "answered",
      askedAt: now,
      closedAt: now,
      closedBy: ANSWERS_FOLDER + id,
    })),
    skipDuplicates: true,
  });
  await tx.gap.updateMany({
    where: { id: { in: declined }, status: { not: "boundary" } },
    data: { status: "boundary", closedAt: now, closedBy: null, reopened: false },
  });
  await tx.gap.updateMany({
    where: {
      OR: [
        { status: "boundary", id: { notIn: declined } },
        { status: "answered", closedBy: { not: null, notIn: under(ANSWERS_FOLDER) } },
      ],
    },
    data: { status: "open", closedAt: null, closedBy: null },
  });
  await pruneGaps(tx);
}
