import type { Gap, GapStatus } from "@pats/client/contract";
import type { Gap as StoredGap } from "../../generated/client.ts";
import type { App } from "../../platform/app.ts";
import { ANSWERS_FOLDER, answerText, BOUNDARIES_FOLDER } from "../../platform/site/paths.ts";
import { exclusively } from "../../platform/storage/exclusively.ts";
import { pruneGaps } from "./forget-asks.ts";
import { findGap, readGap } from "./read-gaps.ts";

type Change = Partial<
  Pick<StoredGap, "status" | "closedAt" | "reopened" | "boundary" | "heading" | "answer" | "publishedAt">
>;

/** Stores a change. One to an answer or a boundary goes live in every process. */
export async function changeGap(app: App, gap: Gap, change: Change): Promise<void> {
  const { publishedAt, heading: question, answer, boundary } = change;
  if (publishedAt !== undefined) {
    const text = question && answer ? answerText({ question, answer }) : null;
    await app.site.save([{ path: ANSWERS_FOLDER + gap.id, text }], text ? "Published an answer" : "Withdrew an answer");
  }
  if (boundary !== undefined) {
    await app.site.save(
      [{ path: BOUNDARIES_FOLDER + gap.id, text: boundary }],
      boundary ? "Set a boundary" : "Lifted a boundary",
    );
  }
  const { id } = gap;
  const create = { id, askedAt: app.now(), starter: gap.starter ? gap.question : null, ...change };
  await exclusively(app.db, "console", async (tx) => {
    await tx.gap.upsert({ where: { id }, create, update: change });
    await pruneGaps(tx, [id]);
  });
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
