import type { Delivery } from "@pats/client/contract";
import type { Lead, Prisma } from "../../generated/client.ts";
import { HELD_FAULTS, type MailFault } from "../../platform/mail/faults.ts";
import { mailServiceOf, NO_MAIL } from "../../platform/mail/transports.ts";
import { readLanes } from "./lanes.ts";
import { type MailApp, PENDING } from "./outbox.ts";

/** After this many sends, even a passing fault deserves the owner's notice. */
const STUCK_AFTER = 4;

/** The leads whose delivery is `stuck`. */
export function stuckLeads(app: MailApp): Prisma.LeadWhereInput {
  if (!mailServiceOf(app.env)) return PENDING;
  return { ...PENDING, OR: [{ fault: { in: HELD_FAULTS } }, { fault: { not: null }, attempts: { gte: STUCK_AFTER } }] };
}

/** Gives a function that says where a lead's email stands, and why. */
export async function readDelivery(app: MailApp): Promise<(lead: Lead) => Delivery> {
  const now = app.now();
  const service = mailServiceOf(app.env);
  const cap = app.site.current.config.limits.emailsPerDay;
  const isCapped = (await readLanes(app.db.prisma, now, cap)).some(
    ({ name, opensAt }) => name === "own" && opensAt > now,
  );
  const unsent = (state: Delivery["state"], detail: string): Delivery => ({
    state,
    detail,
    sentAt: null,
    canSend: service !== undefined,
  });

  return ({ sentAt, claimedUntil, fault, attempts, contacts, status, crowded }) => {
    if (sentAt)
      return { state: "sent", detail: "It was emailed to you.", sentAt: sentAt.toISOString(), canSend: false };
    if (status === "closed") return unsent("skipped", "You closed this lead before its email went.");
    if (!service) return unsent("stuck", NO_MAIL);
    if (fault) {
      const isStuck = HELD_FAULTS.includes(fault) || attempts >= STUCK_AFTER;
      return unsent(isStuck ? "stuck" : "waiting", `${service.explain(fault as MailFault)} PATS will try again.`);
    }
    if (claimedUntil && claimedUntil > now) return unsent("waiting", "It is being sent.");
    if (contacts.length === 0) {
      return unsent(
        "waiting",
        "It is sent when the conversation goes quiet, in case the visitor leaves contact details.",
      );
    }
    if (crowded)
      return unsent("waiting", "Many leads came from one place today, so they share an email within the hour.");
    if (isCapped)
      return unsent("waiting", `Today's limit of ${cap} is reached, so it shares an email within the hour.`);
    return unsent("waiting", "It is about to be sent.");
  };
}
