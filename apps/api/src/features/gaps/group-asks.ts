import type { Owner } from "@pats/core/site";
import type { GapAsk } from "../../generated/client.ts";
import type { App } from "../../platform/app.ts";
import type { SiteState } from "../../platform/site/site-state.ts";
import { BATCH_ROWS, inBatches } from "../../platform/storage/batch.ts";
import type { Database } from "../../platform/storage/database.ts";
import { exclusively, type Transaction } from "../../platform/storage/exclusively.ts";
import { updateEach } from "../../platform/storage/update-each.ts";
import { followDocuments } from "./follow-documents.ts";
import { keysOf } from "./gap-keys.ts";

const UNGROUPED = { where: { grouped: false }, orderBy: [{ grouped: "asc" as const }, { createdAt: "asc" as const }] };

/** Puts asks in their gaps, with as many statements for a whole batch as for one ask. */
async function addToGaps(tx: Transaction, asksByGap: ReadonlyMap<string, readonly GapAsk[]>): Promise<void> {
  const ids = [...asksByGap.keys()];
  const asks = [...asksByGap].flatMap(([gapId, own]) => own.map((ask) => ({ ...ask, gapId })));
  const known = new Map((await tx.gap.findMany({ where: { id: { in: ids } } })).map((gap) => [gap.id, gap]));
  const counted = await tx.gapAsk.findMany({
    where: { conversationId: { in: asks.map(({ conversationId }) => conversationId) }, gapId: { not: null } },
    select: { gapId: true, conversationId: true },
  });
  const reopened: string[] = [];
  const gaps = [...asksByGap].map(([id, own]) => {
    const gap = known.get(id);
    const askers = new Set(own.map(({ conversationId }) => conversationId));
    for (const { gapId, conversationId } of counted) if (gapId === id) askers.delete(conversationId);
    const latest = Math.max(...own.map(({ createdAt }) => createdAt.getTime()));
    // A turn that began before the gap closed does not reopen it, and nothing reopens a boundary.
    if (gap?.closedAt && ["answered", "dismissed"].includes(gap.status) && latest >= gap.closedAt.getTime())
      reopened.push(id);
    const askedAt = new Date(Math.max(latest, gap?.askedAt.getTime() ?? 0));
    return { id, conversations: (gap?.conversations ?? 0) + askers.size, askedAt };
  });
  await tx.gap.createMany({ data: gaps, skipDuplicates: true });
  await updateEach(tx, "Gap", gaps);
  await tx.gap.updateMany({
    where: { id: { in: reopened } },
    data: { status: "open", reopened: true, closedBy: null },
  });
  const placed = asks.map(({ id, gapId, keys }) => ({ id: String(id), gapId, keys, grouped: true }));
  await updateEach(tx, "GapAsk", placed);
}

/** The gap that each key leads to: that of the latest ask with the key, wherever the owner has moved it. */
async function gapsByKey(tx: Transaction, keys: string[]): Promise<Map<string, string>> {
  const known = await tx.gapAsk.groupBy({
    by: ["keys", "gapId"],
    where: { keys: { hasSome: keys } },
    orderBy: { _max: { createdAt: "asc" } },
  });
  const unasked = await tx.gap.findMany({ where: { id: { in: keys }, conversations: 0 }, select: { id: true } });
  return new Map([
    ...unasked.map(({ id }) => [id, id] as const),
    ...known.flatMap(({ keys, gapId }) => (gapId ? keys.map((key) => [key, gapId] as const) : [])),
  ]);
}

/** Groups a batch of new asks. One that is in a gap already stays there. Returns whether there may be more. */
export async function groupBatch(db: Database, owner: Owner): Promise<boolean> {
  if (!(await db.prisma.gapAsk.findFirst({ ...UNGROUPED, select: { id: true } }))) return false;
  return exclusively(db, "console", async (tx) => {
    const rows = await tx.gapAsk.findMany({ ...UNGROUPED, take: BATCH_ROWS });
    const asks = rows.map((ask) => (ask.keys.length > 0 ? ask : { ...ask, keys: keysOf(ask, owner) }));
    const leadsTo = await gapsByKey(tx, [...new Set(asks.flatMap(({ keys }) => keys))]);
    const gaps = new Map<string, GapAsk[]>();
    for (const ask of asks) {
      const [, subject = ""] = ask.keys;
      const id = ask.gapId ?? ask.keys.map((key) => leadsTo.get(key)).find(Boolean) ?? subject;
      // A key that leads to another gap is left to it, so that what the owner has split stays apart.
      const keys = ask.keys.filter((key, at) => at === 0 || (leadsTo.get(key) ?? id) === id);
      for (const key of keys) leadsTo.set(key, id);
      gaps.set(id, [...(gaps.get(id) ?? []), { ...ask, keys }]);
    }
    await addToGaps(tx, gaps);
    return asks.length === BATCH_ROWS;
  });
}

const followed = new WeakSet<SiteState>();

/** Brings the gaps up to date with the site and the new asks. It is done afterwards, so that no turn pays for it. */
export async function groupAsks(app: App, stopping?: AbortSignal): Promise<void> {
  const { state } = app.site;
  if (!followed.has(state)) await exclusively(app.db, "console", (tx) => followDocuments(tx, app.now()));
  followed.add(state);
  await inBatches(() => groupBatch(app.db, state.site.config.owner), stopping);
}
