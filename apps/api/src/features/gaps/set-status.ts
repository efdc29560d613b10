import type { Gap, GapStatus } from "@pats/client/contract";
import { gapKey } from "@pats/core/question";
import type { Prisma } from "../../generated/client.ts";
import type { App } from "../../platform/app.ts";
import type { Change } from "../../platform/site/live-site.ts";
import { ANSWERS_FOLDER, BOUNDARIES_FOLDER } from "../../platform/site/paths.ts";
import { exclusively } from "../../platform/storage/exclusively.ts";
import { boundaryPath, gapOfPath } from "./documents.ts";
import { followDocuments } from "./follow-documents.ts";
import { findGap, readGap, readGaps, readWordings } from "./read-gaps.ts";

type Fields = Omit<Partial<Prisma.GapCreateManyInput>, "id">;

/** Changes gaps' own records. A starter has none until then. */
export async function updateGaps(app: App, gaps: readonly Gap[], fields: Fields): Promise<void> {
  await exclusively(app.db, "console", async (tx) => {
    for (const { id, starter, question } of gaps) {
      const update = { ...fields, ...(starter && { starter: question }) };
      await tx.gap.upsert({ where: { id }, create: { id, askedAt: app.now(), ...update }, update });
    }
    await followDocuments(tx, app.now());
  });
}

export function toStatus(app: App, status: GapStatus): Fields {
  return { status, closedAt: status === "open" ? null : app.now(), closedBy: null, reopened: false };
}

async function toDecline(app: App, { id, question }: Gap): Promise<Change[]> {
  const wordings = [question, ...(await readWordings(app, id)).map((wording) => wording.question)];
  const keys = wordings.map((text) => gapKey(text, app.site.current.config.owner));
  return wordings
    .filter((_, at) => keys.indexOf(keys[at] ?? "") === at)
    .map((text, n) => ({ path: boundaryPath(id, n), text }));
}

function toLift(app: App, { id }: Gap): Change[] {
  const paths = [...app.site.state.documents.keys()];
  return paths
    .filter((path) => path.startsWith(BOUNDARIES_FOLDER) && gapOfPath(path) === id)
    .map((path) => ({ path, text: null }));
}

/** Any status but `boundary` lifts a boundary. A published answer stays as it is. */
export async function setStatus(app: App, ids: readonly string[], status: GapStatus): Promise<void> {
  await app.site.refresh();
  const gaps = await readGaps(app, ids);
  const changes: Change[] = [];
  for (const gap of gaps) {
    if (status === "boundary" && gap.status !== "boundary") changes.push(...(await toDecline(app, gap)));
    if (status !== "boundary" && gap.status === "boundary") changes.push(...toLift(app, gap));
  }
  if (changes.length > 0) await app.site.save(changes, status === "boundary" ? "Marked a boundary" : "Reopened a gap");
  await updateGaps(app, gaps, toStatus(app, status));
}

export async function setOneStatus(app: App, id: string, status: GapStatus): Promise<Gap> {
  const gap = await readGap(app, id);
  await setStatus(app, [id], status);
  return (await findGap(app, id)) ?? { ...gap, status };
}

/** Lifts a dismissal or a boundary, or else unpublishes the answer, which is kept as a draft. */
export async function undoGap(app: App, id: string): Promise<Gap> {
  await app.site.refresh();
  const gap = await readGap(app, id);
  if (gap.answer?.published && (gap.status === "open" || gap.status === "answered")) {
    await updateGaps(app, [gap], { draftHeading: gap.answer.heading, draftText: gap.answer.text });
    await app.site.save([{ path: ANSWERS_FOLDER + id, text: null }], "Unpublished an answer");
  }
  return setOneStatus(app, id, "open");
}
