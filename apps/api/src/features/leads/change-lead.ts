import type { Lead, LeadStatus } from "@pats/client/contract";
import type { App } from "../../platform/app.ts";
import { readLead } from "./read-leads.ts";

export async function setLeadStatus(app: App, id: string, status: LeadStatus): Promise<Lead> {
  await app.db.prisma.lead.updateMany({ where: { id }, data: { status } });
  void app.mailer.wake();
  return readLead(app, id);
}

export async function sendLeadNow(app: App, id: string): Promise<Lead> {
  await app.mailer.sendNow(id);
  return readLead(app, id);
}
