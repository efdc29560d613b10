import type { Lead } from "../../generated/client.ts";
import type { Mailer } from "../../platform/mail/mailer.ts";
import { consoleUrl } from "../../platform/mail/text.ts";
import type { Email } from "../../platform/mail/transport.ts";
import { type MailService, mailServiceOf, NO_MAIL } from "../../platform/mail/transports.ts";
import { repeat } from "../../platform/storage/repeat.ts";
import { composeEmail, composeSharedEmail, composeUpdate } from "./compose-email.ts";
import {
  type Claim,
  claimLead,
  claimNext,
  endBackoff,
  type MailApp,
  markFailed,
  markSent,
  nextDueTime,
} from "./outbox.ts";

const SETTINGS_EVERY_MS = 1000;
const AFTER_ERROR_MS = 10_000;
/** With nothing due, the only reason to look is a lead left behind by another process that died. */
const LONGEST_SLEEP_MS = 6 * 3_600_000;

const TEST_EMAIL: Email = { subject: "PATS test email", text: "Email works. New leads will arrive like this one.\n" };

async function emailFor(app: MailApp, leads: readonly Lead[]): Promise<Email> {
  const admin = consoleUrl(app.site.current.config, app.env);
  const [lead, ...others] = leads;
  if (!lead || others.length > 0) return composeSharedEmail(leads, admin);
  if (lead.firstSentAt) return composeUpdate(lead, admin);
  const transcript = await app.db.prisma.turn.findMany({
    where: { conversationId: lead.id },
    select: { question: true, answer: true },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
  });
  return composeEmail(lead, transcript, admin);
}

/** It runs when woken and when a waiting lead falls due, so an idle database can sleep. */
export function startMailer(app: MailApp, timeoutSeconds?: number): Mailer {
  const owner = (): string => app.site.current.config.owner.email;

  // Confirmations outlive a database outage here, so that it cannot cause a second email.
  const unrecorded = new Map<Lead, Date>();
  const recordConfirmations = async (): Promise<void> => {
    for (const [lead, sentAt] of unrecorded) {
      await markSent(app, lead, sentAt);
      unrecorded.delete(lead);
    }
  };

  const deliver = async (service: MailService, claim: Claim): Promise<void> => {
    const email = await emailFor(app, claim.leads);
    let fault = await service.send(owner(), email, timeoutSeconds);
    // The visitor's address is the one header that they choose, and it must not be able to block the email.
    if (fault === "rejected" && email.replyTo) {
      fault = await service.send(owner(), { ...email, replyTo: undefined }, timeoutSeconds);
    }
    const leads = claim.leads.map(({ id }) => id);
    app.log[fault ? "warn" : "info"]({ leads, fault }, fault ? "lead not mailed" : "lead mailed");
    if (fault) return markFailed(app, claim, fault);
    for (const lead of claim.leads) unrecorded.set(lead, app.now());
    await recordConfirmations();
  };

  const settings = (): string =>
    [mailServiceOf(app.env)?.settings, owner(), app.site.current.config.limits.emailsPerDay].join();

  /** The settings under which leads last failed. Under any others they deserve a new try. */
  let triedWith: string | undefined;
  const outbox = repeat(
    async (stopping) => {
      await recordConfirmations();
      for (let service = mailServiceOf(app.env); service && !stopping.aborted; service = mailServiceOf(app.env)) {
        const current = settings();
        if (triedWith !== current) await endBackoff(app);
        triedWith = current;
        const now = app.now();
        const claim = await claimNext(app, now);
        if (!claim) return Math.min(LONGEST_SLEEP_MS, (await nextDueTime(app, now)) - app.now().getTime());
        await deliver(service, claim);
      }
      return LONGEST_SLEEP_MS;
    },
    AFTER_ERROR_MS,
    (err) => app.log.warn({ err }, "could not work through the outbox"),
  );
  void outbox.run();

  // Settings change in the console, in files and in other processes. Comparing them asks the database nothing.
  let seen = settings();
  const watch = setInterval(() => {
    if (seen !== settings()) void outbox.run();
    seen = settings();
  }, SETTINGS_EVERY_MS).unref();

  return {
    wake: outbox.run,
    stop(): Promise<void> {
      clearInterval(watch);
      return outbox.stop();
    },
    async sendNow(leadId): Promise<void> {
      const service = mailServiceOf(app.env);
      if (!service) return;
      await recordConfirmations();
      const claim = await claimLead(app, leadId);
      // If this fails, the outbox must learn when to try again.
      if (claim) await deliver(service, claim).finally(() => void outbox.run());
    },
    async sendTest(): ReturnType<Mailer["sendTest"]> {
      const service = mailServiceOf(app.env);
      if (!service) return { ok: false, detail: NO_MAIL };
      const fault = await service.send(owner(), TEST_EMAIL, timeoutSeconds);
      if (fault) return { ok: false, detail: service.explain(fault) };
      await endBackoff(app);
      await outbox.run();
      return { ok: true, detail: `${service.speaker} accepted a test email to ${owner()}.` };
    },
  };
}
