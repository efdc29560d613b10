import { contactKeys, findContactDetails, isSameContact } from "@pats/core/contact";
import type { Database } from "../../platform/storage/database.ts";
import { indexNewTurns, matching } from "../search/search-index.ts";

/** Any run of digits that could be a phone number, even one too short or too bare to have made a lead. */
const NUMBER = /\+?\(?\d(?:[ ()./\p{Pd}]{0,3}\d){6,}/gu;

export interface Mention {
  readonly conversationId: string;
  /** As it was typed there. */
  readonly contact: string;
}

export function contactsIn(text: string): string[] {
  const details = findContactDetails(text);
  const numbers = (text.match(NUMBER) ?? []).filter((number) => !details.some(({ value }) => value.includes(number)));
  return [...details.map(({ value }) => value), ...numbers];
}

/** The leads that hold one of `contacts`. */
export async function findInLeads(db: Database, contacts: readonly string[]): Promise<Mention[]> {
  const keys = new Set(contacts.flatMap(contactKeys));
  const isTheirs = (left: string): boolean =>
    contactKeys(left).some((key) => keys.has(key)) && contacts.some((contact) => isSameContact(contact, left));
  const leads = await db.prisma.lead.findMany({ select: { id: true, contacts: true } });
  return leads.flatMap((lead) =>
    lead.contacts.filter(isTheirs).map((contact) => ({ conversationId: lead.id, contact })),
  );
}

/** The messages that hold `contact`, whether or not they made a lead, and gap questions that outlived theirs. */
export async function findInMessages(db: Database, contact: string): Promise<Mention[]> {
  await indexNewTurns(db);
  const select = { conversationId: true, question: true };
  const index = { OR: contactKeys(contact).map(matching) };
  const messages = [
    ...(await db.prisma.turn.findMany({ where: { conversation: { index } }, select })),
    ...(await db.prisma.gapAsk.findMany({ where: { turnId: null }, select })),
  ];
  return messages.flatMap(({ conversationId, question }) =>
    contactsIn(question)
      .filter((typed) => isSameContact(contact, typed))
      .map((typed) => ({ conversationId, contact: typed })),
  );
}
