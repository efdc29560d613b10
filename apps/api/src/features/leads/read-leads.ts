import type { Delivery, Lead, LeadDetail, LeadStatus, Page, PageInput } from "@pats/client/contract";
import type { Lead as StoredLead } from "../../generated/client.ts";
import type { App } from "../../platform/app.ts";
import { Refusal } from "../../platform/http/refusal.ts";
import { newestFirst, toPage } from "../../platform/storage/paging.ts";
import { readTranscript } from "../conversations/read-conversation.ts";
import { mainContact, unansweredIn } from "./compose-email.ts";
import { readDelivery } from "./delivery.ts";
import { PENDING } from "./outbox.ts";
import { describeReasons } from "./reasons.ts";
import { leadMatcher } from "./search-leads.ts";

/** Rows read at a time while searching. One site's leads are few enough to need no index. */
const SEARCH_BATCH = 500;

function toLead(stored: StoredLead, delivery: Delivery): Lead {
  const { id, createdAt, conversationId, reasons, contacts, messages, role, summary, status } = stored;
  return {
    id,
    createdAt: createdAt.toISOString(),
    conversationId,
    reasons: describeReasons(reasons),
    contacts,
    mainContact: mainContact(stored) ?? null,
    messages,
    role,
    summary,
    status: status as LeadStatus,
    delivery,
  };
}

const placeOf = ({ createdAt, id }: StoredLead): [Date, string] => [createdAt, id];

export async function listLeads(
  app: App,
  input: PageInput & { status?: LeadStatus; unsent?: boolean; search?: string },
): Promise<Page<Lead>> {
  const { status, unsent, search, limit } = input;
  const matches = search ? leadMatcher(search) : () => true;
  const batch = search ? SEARCH_BATCH : limit + 1;
  const found: StoredLead[] = [];
  let { cursor } = input;
  do {
    const page = newestFirst({ cursor, limit: batch });
    const where = { ...page.where, AND: [{ status }, unsent ? PENDING : {}] };
    const read = toPage(await app.db.prisma.lead.findMany({ ...page, where }), batch, placeOf, (row) => row);
    found.push(...read.items.filter(matches));
    cursor = read.nextCursor;
  } while (cursor && found.length <= limit);
  const deliveryOf = await readDelivery(app);
  return toPage(found, limit, placeOf, (row) => toLead(row, deliveryOf(row)));
}

export async function readLead(app: App, id: string): Promise<Lead> {
  const stored = await app.db.prisma.lead.findUnique({ where: { id } });
  if (!stored) throw new Refusal("not-found", "That lead has been deleted.");
  return toLead(stored, (await readDelivery(app))(stored));
}

export async function readLeadDetail(app: App, id: string): Promise<LeadDetail> {
  const lead = await readLead(app, id);
  const transcript = lead.conversationId ? await readTranscript(app, lead.conversationId) : [];
  return { ...lead, transcript, unanswered: unansweredIn(lead.messages, transcript) };
}
