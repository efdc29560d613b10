import type { Delivery, Lead, LeadDetail, LeadStatus, Page, PageInput } from "@pats/client/contract";
import type { Lead as StoredLead } from "../../generated/client.ts";
import type { App } from "../../platform/app.ts";
import { Refusal } from "../../platform/http/refusal.ts";
import { readTimeCursor, toPage } from "../../platform/storage/paging.ts";
import { readTranscript } from "../conversations/read-conversation.ts";
import { readDelivery } from "./delivery.ts";
import { describeReasons } from "./reasons.ts";

function toLead(stored: StoredLead, delivery: Delivery): Lead {
  const { id, createdAt, conversationId, reasons, contacts, messages, status } = stored;
  return {
    id,
    createdAt: createdAt.toISOString(),
    conversationId,
    reasons: describeReasons(reasons),
    contacts,
    messages,
    status: status as LeadStatus,
    delivery,
  };
}

export async function listLeads(
  app: App,
  input: PageInput & { status?: LeadStatus; unsent?: boolean },
): Promise<Page<Lead>> {
  const rows = await app.db.query<StoredLead>(
    `SELECT * FROM pats."Lead" WHERE ("createdAt", id) < ($1, $2)
       AND ($3::text IS NULL OR status = $3) AND (NOT $4 OR "sentAt" IS NULL)
     ORDER BY "createdAt" DESC, id DESC LIMIT $5`,
    [...readTimeCursor(input), input.status ?? null, input.unsent ?? false, input.limit + 1],
  );
  const deliveryOf = await readDelivery(app);
  return toPage(
    rows,
    input.limit,
    ({ createdAt, id }) => [createdAt, id],
    (row) => toLead(row, deliveryOf(row)),
  );
}

export async function readLead(app: App, id: string): Promise<Lead> {
  const stored = await app.db.prisma.lead.findUnique({ where: { id } });
  if (!stored) throw new Refusal("not-found", "That lead has been deleted.");
  return toLead(stored, (await readDelivery(app))(stored));
}

export async function readLeadDetail(app: App, id: string): Promise<LeadDetail> {
  const lead = await readLead(app, id);
  return { ...lead, transcript: lead.conversationId ? await readTranscript(app, lead.conversationId) : [] };
}
