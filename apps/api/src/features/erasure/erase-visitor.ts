import type { ErasurePlan, Leftover } from "@pats/client/contract";
import { isSameContact } from "@pats/core/contact";
import { SiteError } from "@pats/core/site/error";
import type { App } from "../../platform/app.ts";
import { readState } from "../../platform/site/edits.ts";
import { removeSafetyCopiesHolding } from "../../platform/storage/backup/safety-copies.ts";
import type { Database } from "../../platform/storage/database.ts";
import { eraseConversation } from "./erase.ts";
import { contactsIn, findInLeads, findInMessages } from "./find-visitor.ts";
import { findLeftovers, readAsks, removeLeftovers } from "./leftovers.ts";

export interface Erasure {
  readonly conversations: number;
  /** The paths of those that were deleted. */
  readonly safetyCopies: readonly string[];
  readonly leftovers: readonly Leftover[];
}

/** What the console offers to erase along with one conversation. */
export async function planErasure({ db, site }: App, id: string): Promise<ErasurePlan> {
  const lead = await db.prisma.lead.findUnique({ where: { id }, select: { contacts: true } });
  const mentions = lead ? await findInLeads(db, lead.contacts) : [];
  const others = await db.prisma.lead.findMany({
    where: { id: { in: mentions.map(({ conversationId }) => conversationId), not: id } },
    orderBy: { createdAt: "asc" },
  });
  return {
    others: others.map((other) => ({ id: other.id, startedAt: other.createdAt.toISOString() })),
    leftovers: findLeftovers(site.state, await readAsks(db, [id, ...others.map((other) => other.id)])),
  };
}

export async function erasePlanned(app: App, { ids, paths }: { ids: string[]; paths: string[] }): Promise<void> {
  await removeLeftovers(app.db, paths);
  for (const id of ids) await eraseConversation(app.db, id);
  await app.site.refresh();
}

/** Erases every conversation that holds `contact`. Only a whole contact detail matches, never a part of one. */
export async function eraseVisitor(db: Database, siteDir: string, contact: string): Promise<Erasure> {
  const isWhole = contactsIn(contact).length > 0;
  const mentions = [...(await findInLeads(db, [contact])), ...(isWhole ? await findInMessages(db, contact) : [])];
  if (mentions.length === 0 && !isWhole) {
    throw new SiteError("Give the visitor's email address, phone number, LinkedIn URL or scheduling link.");
  }
  const spellings = [...new Set(mentions.map((mention) => mention.contact))];
  if (spellings.some((one) => spellings.some((other) => !isSameContact(one, other)))) {
    throw new SiteError(
      `Nothing was erased, because that could be any of ${spellings.join(", ")}. Give its country code.`,
    );
  }

  const ids = [...new Set(mentions.map(({ conversationId }) => conversationId))];
  const asks = await readAsks(db, ids);
  const safetyCopies = [];
  for (const id of ids) safetyCopies.push(...(await eraseConversation(db, id)));
  // A copy from before a restore can hold a visitor whom the database no longer does.
  if (isWhole) safetyCopies.push(...(await removeSafetyCopiesHolding(db, [contact.trim(), ...contactsIn(contact)])));
  return { conversations: ids.length, safetyCopies, leftovers: findLeftovers(await readState(db, siteDir), asks) };
}
