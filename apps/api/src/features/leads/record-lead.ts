import { isSameContact } from "@pats/core/contact";
import type { LeadSignal } from "@pats/core/leads";
import type { Lead, Prisma } from "../../generated/client.ts";
import type { App } from "../../platform/app.ts";
import { storable } from "../../platform/storage/storable.ts";
import { addressKey } from "../limits/address-key.ts";
import { countToday } from "../limits/count-today.ts";
import { mainContact } from "./compose-email.ts";
import { replyAddress } from "./reply-address.ts";

/** Per lead, so that a pasted mailing list cannot swell the row or its email. The transcript still has the rest. */
const MOST_KEPT = 20;
/** Longer than a turn usually takes. If the turn fails, the email goes after this. */
const HOLD_MS = 60_000;

export interface LeadMessage {
  readonly conversationId: string;
  readonly signal: LeadSignal;
  readonly message: string;
  /** The visitor's address, which has a share of the day's emails. */
  readonly ip: string;
  /** Keeps the email back until `releaseLead`, so that it has the reply and the posting's summary. */
  readonly hold?: boolean;
}

/** Takes the row's lock, so that two messages at once cannot lose each other's details. */
export function lockLead(tx: Prisma.TransactionClient, id: string): Promise<Lead[]> {
  return tx.lead.updateManyAndReturn({ where: { id }, data: { attempts: { increment: 0 } } });
}

function newContacts({ contacts }: Lead, left: readonly string[]): string[] {
  const all = [...contacts];
  for (const contact of left) {
    if (all.length < MOST_KEPT && !all.some((known) => isSameContact(known, contact))) all.push(contact);
  }
  return all.slice(contacts.length);
}

/** A new way to reach the visitor, or a return to an earlier address, puts even a mailed lead back in the outbox. */
function withContacts(lead: Lead, left: readonly string[]): Prisma.LeadUpdateInput | undefined {
  const fresh = newContacts(lead, left);
  const contacts = [...lead.contacts, ...fresh];
  const given = left.flatMap((contact) => contacts.find((known) => isSameContact(known, contact)) ?? []);
  const latest = given.findLast(replyAddress);
  const news = latest && latest !== mainContact(lead) ? [...fresh, latest] : fresh;
  if (news.length === 0) return undefined;
  return {
    contacts,
    unmailed: [...lead.unmailed, ...news].filter((contact, at, all) => all.lastIndexOf(contact) === at),
    replyTo: latest ?? lead.replyTo,
    firstSentAt: lead.firstSentAt ?? lead.sentAt,
    sentAt: null,
  };
}

/** Makes the conversation's lead or adds to it, which also puts it in the outbox. */
export async function recordLead(
  app: App,
  { conversationId: id, signal, message, ip, hold }: LeadMessage,
): Promise<void> {
  const now = app.now();
  const share = Math.ceil(app.site.current.config.limits.emailsPerDay / 2);
  await app.db.prisma.$transaction(async (tx) => {
    const empty = { id, conversationId: id, createdAt: now, reasons: [], contacts: [] };
    const created = await tx.lead.createMany({ data: empty, skipDuplicates: true });
    const [lead] = await lockLead(tx, id);
    if (!lead) return;
    const news = withContacts(lead, signal.contacts);
    const earnsEmail = created.count > 0 || news !== undefined;
    await tx.lead.update({
      where: { id },
      data: {
        reasons: [...new Set([...lead.reasons, ...signal.reasons])],
        messages: [...new Set([...lead.messages.slice(0, MOST_KEPT - 1), message])],
        ...news,
        // The visitor is told that their details are saved, even if they are the same ones again.
        ...(lead.status === "closed" && signal.contacts.length > 0 && { status: "new" }),
        ...(earnsEmail && { crowded: (await countToday(tx, `mail:${addressKey(app, ip)}`, now)) > share }),
        ...(hold && !lead.fault && { retryAt: new Date(now.getTime() + HOLD_MS) }),
      },
    });
  });
  // Even a held lead needs it, so that the mailer knows when the hold ends.
  void app.mailer.wake();
}

/** What a lead's email and page say of the posting that the visitor pasted. */
export interface PostingSummary {
  /** The job's title, if the posting gave one. */
  readonly role: string | undefined;
  /** Plain text, a few lines. */
  readonly summary: string;
}

/** Ends the hold on a conversation's lead once its turn is over, and wakes the mailer without waiting for it. */
export async function releaseLead(app: App, id: string, posting?: PostingSummary): Promise<void> {
  const { lead } = app.db.prisma;
  if (posting) {
    const role = posting.role ? storable(posting.role.slice(0, 200)) : null;
    await lead.updateMany({ where: { id }, data: { role, summary: storable(posting.summary.slice(0, 2000)) } });
  }
  await lead.updateMany({ where: { id, fault: null }, data: { retryAt: null } });
  void app.mailer.wake();
}
