import type { LeadSignal } from "@pats/core/leads";
import type { App } from "../../platform/app.ts";

/** Per lead, so that a pasted mailing list cannot swell the row or its email. The transcript still has the rest. */
const MOST_KEPT = 20;

/** The column's values, then the new ones that it lacks. */
const merged = (column: string): string => `${column} = (lead.${column} || ARRAY(
  SELECT value FROM unnest(excluded.${column}) value WHERE value <> ALL (lead.${column})))[1:${MOST_KEPT}]`;

const RECORD = `
  INSERT INTO pats."Lead" AS lead (id, "conversationId", "createdAt", reasons, contacts, messages)
  VALUES ($1, $1, $2, $3, $4, ARRAY[$5::text])
  ON CONFLICT (id) DO UPDATE SET ${["reasons", "contacts", "messages"].map(merged).join(", ")}`;

/** Makes the conversation's lead or adds to it, which also puts it in the outbox. */
export async function recordLead(
  app: Pick<App, "db" | "now">,
  { conversationId, signal, message }: { conversationId: string; signal: LeadSignal; message: string },
): Promise<void> {
  const contacts = [...new Set(signal.contacts)].slice(0, MOST_KEPT);
  await app.db.query(RECORD, [conversationId, app.now(), signal.reasons, contacts, message]);
}
