import { randomBytes } from "node:crypto";
import type { Gap } from "@pats/client/contract";
import type { App } from "../../platform/app.ts";
import { Refusal } from "../../platform/http/refusal.ts";
import { forgetEdits } from "../../platform/site/edits.ts";
import { exclusively } from "../../platform/storage/exclusively.ts";
import { gapOfPath } from "./documents.ts";
import { recount } from "./forget-asks.ts";
import { readGap, readGaps } from "./read-gaps.ts";
import { updateGaps } from "./set-status.ts";

/** Visitors are answered from a gap's answer or boundary, so tidying the list never takes one away. */
function refuseIfLive({ title, status, answer }: Gap): void {
  if (status === "boundary") throw new Refusal("bad-input", `“${title}” is a boundary. Reopen it first.`);
  if (answer?.published) throw new Refusal("bad-input", `“${title}” has a published answer. Unpublish it first.`);
}

/** Earlier versions of a gap's documents may hold a visitor's words, which erasure finds only through that gap. */
async function forgetHistory(app: App, ids: readonly string[]): Promise<void> {
  const paths = [...app.site.state.documents.keys()].filter((path) => ids.includes(gapOfPath(path) ?? ""));
  if (paths.length === 0) return;
  await forgetEdits(app.db, paths);
  await app.site.refresh();
}

/** Moves every ask into one of the gaps: the one with an answer or a boundary, or else the first. */
export async function mergeGaps(app: App, ids: readonly string[]): Promise<Gap> {
  await app.site.refresh();
  const gaps = await readGaps(app, ids);
  const into =
    gaps.find(({ answer, status }) => answer?.published || status === "boundary") ??
    gaps.find(({ answer }) => answer) ??
    gaps[0];
  const others = gaps.filter((gap) => gap !== into);
  if (!into || others.length === 0) throw new Refusal("bad-input", "Choose at least two gaps to merge.");
  if (gaps.some(({ starter }) => starter)) throw new Refusal("bad-input", "A starter cannot be merged.");
  others.forEach(refuseIfLive);
  const drafted = others.find(({ answer }) => answer);
  if (drafted) {
    throw new Refusal("bad-input", `“${into.title}” and “${drafted.title}” each have an answer. Delete one instead.`);
  }

  const otherIds = others.map(({ id }) => id);
  await exclusively(app.db, "console", async (tx) => {
    await tx.gapAsk.updateMany({ where: { gapId: { in: otherIds } }, data: { gapId: into.id } });
    await tx.gap.deleteMany({ where: { id: { in: otherIds } } });
    await recount(tx, into.id);
    // What is still unanswered stays on the list.
    if (into.status !== "boundary" && others.some(({ status }) => status === "open"))
      await tx.gap.update({ where: { id: into.id }, data: { status: "open", closedAt: null, closedBy: null } });
  });
  return readGap(app, into.id);
}

/** Moves the asks with these wordings to a new, open gap. */
export async function splitGap(app: App, id: string, questions: string[]): Promise<Gap> {
  if ((await readGap(app, id)).status === "boundary")
    throw new Refusal("bad-input", "This gap is a boundary. Reopen it first.");
  const gapId = randomBytes(10).toString("hex");
  await exclusively(app.db, "console", async (tx) => {
    const where = { gapId: id, question: { in: questions } };
    const moving = await tx.gapAsk.groupBy({ by: ["keys"], where });
    const staying = await tx.gapAsk.groupBy({ by: ["keys"], where: { gapId: id, question: { notIn: questions } } });
    if (moving.length === 0 || staying.length === 0)
      throw new Refusal("bad-input", "Choose some of this gap's wordings, and leave at least one.");
    await tx.gap.create({ data: { id: gapId, askedAt: app.now() } });
    // Later asks follow their wording to the new gap. A subject that both gaps have stays with the old one.
    const shared = new Set(staying.flatMap(({ keys }) => keys));
    for (const { keys } of moving) {
      const own = keys.filter((key, at) => at === 0 || !shared.has(key));
      const data = { gapId, keys: own, grouped: own.length > 0 };
      await tx.gapAsk.updateMany({ where: { ...where, keys: { equals: keys } }, data });
    }
    for (const each of [id, gapId]) await recount(tx, each);
  });
  return readGap(app, gapId);
}

/** An empty name gives the gap its subject's title again. */
export async function renameGap(app: App, id: string, name: string): Promise<Gap> {
  await updateGaps(app, [await readGap(app, id)], { name: name || null });
  return readGap(app, id);
}

/** Deletes gaps with their asks and drafts. Their transcripts stay. */
export async function deleteGaps(app: App, ids: string[]): Promise<void> {
  await app.site.refresh();
  (await readGaps(app, ids)).forEach(refuseIfLive);
  await forgetHistory(app, ids);
  await exclusively(app.db, "console", (tx) => tx.gap.deleteMany({ where: { id: { in: ids } } }));
}
