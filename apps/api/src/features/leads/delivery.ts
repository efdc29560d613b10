import type { Delivery } from "@pats/client/contract";
import type { Lead, Prisma } from "../../generated/client.ts";
import { MAIL_FAULTS, type MailFault } from "./mail-faults.ts";
import { emailsToday, type MailApp } from "./outbox.ts";

export const NO_TOKEN: string = "Email is not set up. Set PATS_POSTMARK_TOKEN and restart, and waiting leads are sent.";

/** After this many sends, even a passing fault deserves the owner's notice. */
const STUCK_AFTER = 4;
const HELD = Object.entries(MAIL_FAULTS).flatMap(([fault, { held }]) => (held ? [fault] : []));

/** The leads whose delivery is `stuck`. */
export function stuckLeads(app: MailApp): Prisma.LeadWhereInput {
  const due = { sentAt: null, status: { not: "closed" } };
  if (!app.env.PATS_POSTMARK_TOKEN) return due;
  return { ...due, OR: [{ fault: { in: HELD } }, { fault: { not: null }, attempts: { gte: STUCK_AFTER } }] };
}

/** Gives a function that says where a lead's email stands, and why. */
export async function readDelivery(app: MailApp): Promise<(lead: Lead) => Delivery> {
  const now = app.now();
  const cap = app.site.current.config.limits.emailsPerDay;
  const capped = (await emailsToday(app.db.query, now)) >= cap;
  const unsent = (state: Delivery["state"], detail: string): Delivery => ({ state, detail, sentAt: null });

  return ({ sentAt, claimedUntil, fault, attempts, contacts, status }) => {
    if (sentAt) return { state: "sent", detail: "Postmark accepted the email.", sentAt: sentAt.toISOString() };
    if (status === "closed") return unsent("waiting", "You closed this lead, so it is mailed only if you send it.");
    if (!app.env.PATS_POSTMARK_TOKEN) return unsent("stuck", NO_TOKEN);
    if (fault) {
      const { held, words } = MAIL_FAULTS[fault as MailFault];
      return unsent(held || attempts >= STUCK_AFTER ? "stuck" : "waiting", `${words} PATS will try again.`);
    }
    if (claimedUntil && claimedUntil > now) return unsent("waiting", "It is being sent.");
    if (capped) return unsent("waiting", `Today's limit of ${cap} is reached. Sending resumes at midnight UTC.`);
    if (contacts.length > 0) return unsent("waiting", "It is about to be sent.");
    return unsent("waiting", "It is sent when the conversation ends, in case the visitor leaves contact details.");
  };
}
