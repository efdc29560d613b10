import type { Lead } from "../../generated/client.ts";
import { repeat } from "../../platform/storage/repeat.ts";
import { composeEmail, type Exchange } from "./compose-email.ts";
import { NO_TOKEN } from "./delivery.ts";
import { MAIL_FAULTS, type MailFault } from "./mail-faults.ts";
import { claim, claimNext, endBackoff, type MailApp, markFailed, markSent } from "./outbox.ts";
import { type Email, sendEmail } from "./postmark.ts";

export interface Mailer {
  /** Sends whatever is due. The promise never rejects, and a turn must not wait for it. */
  wake(): Promise<void>;
  /** Sends or retries one lead, whatever the cap or its wait. `readDelivery` then says how that went. */
  sendNow(leadId: string): Promise<void>;
  sendTest(): Promise<{ ok: boolean; detail: string }>;
  /** Waits for a send in flight. */
  stop(): Promise<void>;
}

const POLL_MS = 5000;

const TEST_EMAIL: Email = { subject: "PATS test email", text: "Email works. New leads will arrive like this one.\n" };

export function startMailer(app: MailApp, timeoutSeconds = 20): Mailer {
  const { env } = app;
  if (!env.PATS_POSTMARK_TOKEN) {
    const nothing = async (): Promise<void> => {};
    return { wake: nothing, sendNow: nothing, stop: nothing, sendTest: async () => ({ ok: false, detail: NO_TOKEN }) };
  }

  const send = (email: Email): Promise<MailFault | undefined> =>
    sendEmail({ env, timeoutSeconds, to: app.site.current.config.owner.email }, email);

  // Confirmations outlive a database outage here, so that it cannot cause a second email.
  const unrecorded = new Map<string, Date>();
  const recordConfirmations = async (): Promise<void> => {
    for (const [id, sentAt] of unrecorded) {
      await markSent(app, id, sentAt);
      unrecorded.delete(id);
    }
  };

  const deliver = async (lead: Lead): Promise<void> => {
    const transcript = await app.db.query<Exchange>(
      `SELECT question, answer FROM pats."Turn" WHERE "conversationId" = $1 ORDER BY "createdAt", id`,
      [lead.conversationId],
    );
    const email = composeEmail(lead, transcript, app.site.current.config.publicUrl ?? `http://localhost:${env.PORT}`);
    let fault = await send(email);
    // The visitor's address is the one header that they choose, and it must not be able to block the email.
    if (fault === "rejected" && email.replyTo) fault = await send({ ...email, replyTo: undefined });
    app.log[fault ? "warn" : "info"]({ lead: lead.id, fault }, fault ? "lead not mailed" : "lead mailed");
    if (fault) return markFailed(app, lead, fault);
    unrecorded.set(lead.id, app.now());
    await recordConfirmations();
  };

  // A restart is how a new token or sender arrives.
  let causeMayBeGone = true;
  const outbox = repeat(
    async (stopping) => {
      await recordConfirmations();
      if (causeMayBeGone) await endBackoff(app);
      causeMayBeGone = false;
      while (!stopping.aborted) {
        const lead = await claimNext(app);
        if (!lead) return;
        await deliver(lead);
      }
    },
    POLL_MS,
    (err) => app.log.warn({ err }, "could not work through the outbox"),
  );
  void outbox.run();

  return {
    wake: outbox.run,
    stop: outbox.stop,
    async sendNow(leadId): Promise<void> {
      await recordConfirmations();
      const lead = await claim(app, leadId);
      if (lead) await deliver(lead);
    },
    async sendTest(): ReturnType<Mailer["sendTest"]> {
      const fault = await send(TEST_EMAIL);
      if (fault) return { ok: false, detail: MAIL_FAULTS[fault].words };
      await endBackoff(app);
      return { ok: true, detail: `Postmark accepted a test email to ${app.site.current.config.owner.email}.` };
    },
  };
}
