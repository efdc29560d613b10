import type { Gap, GapStatus } from "@pats/client/contract";
import type { Gap as StoredGap } from "../../generated/client.ts";
import type { App } from "../../platform/app.ts";
import { withLock } from "../../platform/storage/with-lock.ts";
import { pruneGaps } from "../digest/forget.ts";
import { findGap, readGap } from "./read-gaps.ts";

type Change = Partial<
  Pick<StoredGap, "status" | "closedAt" | "reopened" | "boundary" | "heading" | "answer" | "publishedAt">
>;

/** Stores a change. One to an answer or a boundary goes live in every process. */
export async function changeGap(app: App, gap: Gap, change: Change): Promise<void> {
  const columns = Object.keys(change).map((column, index) => `"${column}" = $${index + 2}`);
  await withLock(app.db, "digest", async (query) => {
    await query(`INSERT INTO pats."Gap" (id, "askedAt", starter) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, [
      gap.id,
      app.now(),
      gap.starter ? gap.question : null,
    ]);
    await query(`UPDATE pats."Gap" SET ${columns.join(", ")} WHERE id = $1`, [gap.id, ...Object.values(change)]);
    await pruneGaps(query, [gap.id]);
  });
  if ("publishedAt" in change || "boundary" in change) await app.site.changed();
}

/** The change that gives a gap `status`. Any but `boundary` lifts a boundary. */
export function toStatus(app: App, gap: Gap, status: GapStatus): Change {
  const boundary = status === "boundary" ? gap.question : null;
  return {
    status,
    closedAt: status === "open" ? null : app.now(),
    reopened: false,
    ...([status, gap.status].includes("boundary") && { boundary }),
  };
}

export async function closeGap(app: App, id: string, status: "dismissed" | "boundary"): Promise<Gap> {
  const gap = await readGap(app, id);
  await changeGap(app, gap, toStatus(app, gap, status));
  return (await findGap(app, id)) ?? { ...gap, status };
}

/** An unpublished answer is kept, so that undoing loses nothing. */
export async function undoGap(app: App, id: string): Promise<Gap> {
  const gap = await readGap(app, id);
  const setAside = gap.status === "dismissed" || gap.status === "boundary";
  await changeGap(app, gap, { ...toStatus(app, gap, "open"), ...(!setAside && { publishedAt: null }) });
  return (await findGap(app, id)) ?? { ...gap, status: "open" };
}
