import { findContactDetails } from "@pats/core/contact";
import { SiteError } from "@pats/core/site/error";
import { removeSafetyCopiesHolding } from "../../platform/storage/backup/safety-copies.ts";
import type { Database } from "../../platform/storage/database.ts";
import { eraseConversation } from "./erase.ts";

export interface Erasure {
  readonly conversations: number;
  /** The paths of those that were deleted. */
  readonly safetyCopies: readonly string[];
}

/** What is left of a phone number without its country code or leading zero. */
const SUBSCRIBER_DIGITS = 9;

/** Equal for the ways in which one contact detail is written. */
function contactKey(contact: string): string {
  if (/^[\d\s()+.-]+$/.test(contact)) return contact.replace(/\D/g, "").slice(-SUBSCRIBER_DIGITS);
  return contact
    .toLowerCase()
    .replace(/^(https?:\/\/)?(www\.)?/, "")
    .replace(/\/?(\?.*)?$/, "");
}

/** Erases every conversation in which `contact` was left. Only a whole contact detail matches, never a part of one. */
export async function eraseVisitor(db: Database, contact: string): Promise<Erasure> {
  const spellings = [contact.trim(), ...findContactDetails(contact).map(({ value }) => value)];
  const keys = new Set(spellings.map(contactKey));
  const leads = await db.prisma.lead.findMany({ select: { id: true, contacts: true } });
  const ids = leads.filter(({ contacts }) => contacts.some((left) => keys.has(contactKey(left)))).map(({ id }) => id);
  if (ids.length === 0 && spellings.length === 1) {
    throw new SiteError("Give the visitor's email address, phone number, LinkedIn URL or scheduling link.");
  }

  const safetyCopies = [];
  for (const id of ids) safetyCopies.push(...(await eraseConversation(db, id)));
  // A copy from before a restore can hold a visitor whom the database no longer does.
  if (spellings.length > 1) safetyCopies.push(...(await removeSafetyCopiesHolding(db, spellings)));
  return { conversations: ids.length, safetyCopies };
}
