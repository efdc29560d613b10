import type { Message, ServerClient } from "postmark";
import type { Environment } from "../../platform/environment.ts";
import type { MailFault } from "./mail-faults.ts";

export interface Email {
  readonly subject: string;
  readonly text: string;
  readonly replyTo?: string | undefined;
  /** Lets a send be found in Postmark's activity log. */
  readonly leadId?: string;
}

/** Postmark's own error codes. */
const FAULT_BY_CODE: Readonly<Record<number, MailFault>> = {
  10: "token",
  100: "outage",
  101: "outage",
  400: "sender",
  401: "sender",
  405: "account",
  406: "recipient",
  412: "account",
  413: "account",
};

function faultOf(status: number, code: number): MailFault {
  if (status === 401) return "token";
  if (status === 408 || status === 429 || status >= 500) return "outage";
  return FAULT_BY_CODE[code] ?? "rejected";
}

/** Makes one call, and turns any failure into a fault. The SDK is loaded only now, to keep the start quick. */
async function callPostmark<Result>(
  env: Environment,
  timeoutSeconds: number,
  call: (client: ServerClient) => Promise<Result>,
): Promise<Result | MailFault> {
  const { ServerClient, Errors } = await import("postmark");
  const { protocol, host, pathname } = new URL(env.PATS_POSTMARK_BASE_URL);
  if (!env.PATS_POSTMARK_TOKEN) return "token";
  const client = new ServerClient(env.PATS_POSTMARK_TOKEN, {
    useHttps: protocol === "https:",
    requestHost: host + pathname.replace(/\/$/, ""),
    timeout: timeoutSeconds,
  });
  try {
    return await call(client);
  } catch (error) {
    if (!(error instanceof Errors.PostmarkError)) return "unconfirmed";
    if (error.statusCode) return faultOf(error.statusCode, error.code);
    return /timeout|timed out|abort/i.test(error.message) ? "unconfirmed" : "unreachable";
  }
}

/** Gives undefined only when Postmark has confirmed the email. */
export function sendEmail(
  { env, to, timeoutSeconds }: { env: Environment; to: string; timeoutSeconds: number },
  email: Email,
): Promise<MailFault | undefined> {
  return callPostmark(env, timeoutSeconds, async (client) => {
    // The SDK resolves on any 2xx, whatever the body holds.
    const reply: { ErrorCode?: number; MessageID?: string } | undefined = await client.sendEmail({
      From: env.PATS_MAIL_FROM ?? to,
      To: to,
      ReplyTo: email.replyTo,
      Subject: email.subject,
      TextBody: email.text,
      TrackLinks: "None" as Message["TrackLinks"],
      Metadata: email.leadId ? { lead: email.leadId } : undefined,
    });
    if (reply?.ErrorCode === 0 && reply.MessageID) return undefined;
    return reply?.ErrorCode ? faultOf(200, reply.ErrorCode) : "unconfirmed";
  });
}

/** Tries the token without sending anything. A sandbox server accepts emails and delivers none. */
export async function checkToken(env: Environment): Promise<MailFault | "sandbox" | undefined> {
  const server = await callPostmark(env, 10, (client) => client.getServer());
  if (server === "unconfirmed" || !server) return "unreachable";
  if (typeof server === "string") return server;
  return server.DeliveryType === "Sandbox" ? "sandbox" : undefined;
}
