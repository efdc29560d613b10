import { webUrl } from "@pats/core/site";
import type { Message, ServerClient } from "postmark";
import { z } from "zod";
import type { MailFault } from "./faults.ts";
import type { Email, Envelope, MailConnection, MailTransport } from "./transport.ts";

interface Account {
  readonly token: string;
  readonly url: string;
}

/** Postmark sends only from a domain that its customer controls. */
const PUBLIC_MAILBOX =
  /@(?:gmail|googlemail|outlook|hotmail|live|yahoo|icloud|me|aol|proton|protonmail|gmx)\.(?:com|me|net|co\.uk)$/i;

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
async function call<Result>(
  { token, url }: Account,
  timeoutSeconds: number,
  run: (client: ServerClient) => Promise<Result>,
): Promise<Result | MailFault> {
  const { ServerClient, Errors } = await import("postmark");
  const { protocol, host, pathname } = new URL(url);
  const client = new ServerClient(token, {
    useHttps: protocol === "https:",
    requestHost: host + pathname.replace(/\/$/, ""),
    timeout: timeoutSeconds,
  });
  try {
    return await run(client);
  } catch (error) {
    if (!(error instanceof Errors.PostmarkError)) return "unconfirmed";
    if (error.statusCode) return faultOf(error.statusCode, error.code);
    return /timeout|timed out|abort/i.test(error.message) ? "unconfirmed" : "unreachable";
  }
}

async function send(client: ServerClient, email: Email & Envelope): Promise<MailFault | undefined> {
  // The SDK resolves on any 2xx, whatever the body holds.
  const reply: { ErrorCode?: number; MessageID?: string } | undefined = await client.sendEmail({
    From: email.from,
    To: email.to,
    ReplyTo: email.replyTo,
    Subject: email.subject,
    TextBody: email.text,
    TrackLinks: "None" as Message["TrackLinks"],
    Metadata: email.leadId ? { lead: email.leadId } : undefined,
  });
  if (reply?.ErrorCode === 0 && reply.MessageID) return undefined;
  return reply?.ErrorCode ? faultOf(200, reply.ErrorCode) : "unconfirmed";
}

async function check(account: Account, from: string): ReturnType<MailConnection["check"]> {
  const server = await call(account, 10, (client) => client.getServer());
  if (server === "unconfirmed" || !server) return "unreachable";
  if (typeof server === "string") return server;
  if (server.DeliveryType === "Sandbox") return { warning: "The token is a sandbox server's, which delivers nothing." };
  if (!PUBLIC_MAILBOX.test(from)) return undefined;
  return { warning: `Postmark is unlikely to send from ${from}. Set PATS_MAIL_FROM to an address on your own domain.` };
}

export const postmark: MailTransport = {
  name: "Postmark",
  speaker: "Postmark",
  advice: "For people with a domain of their own. In Postmark, create a server and confirm a sender on that domain.",
  variables: {
    PATS_POSTMARK_TOKEN: {
      label: "Server API token",
      hint: "Under API Tokens on your Postmark server.",
      secret: true,
      schema: z.string().regex(/^[!-~]+$/, "must be plain characters with no spaces"),
    },
    PATS_POSTMARK_BASE_URL: {
      label: "API address",
      hint: "In place of Postmark's own.",
      advanced: true,
      schema: webUrl,
    },
  },
  faults: {
    token: "Postmark refused the token. Set PATS_POSTMARK_TOKEN to a server API token.",
    sender: "Postmark does not know the sender. Confirm it there, or set PATS_MAIL_FROM to an address on your domain.",
    recipient: "Postmark has suppressed your address after a bounce. Reactivate it there.",
    account: "Your Postmark account is awaiting approval or is out of credit.",
  },
  open({
    PATS_POSTMARK_TOKEN: token,
    PATS_POSTMARK_BASE_URL: url = "https://api.postmarkapp.com",
  }): MailConnection | undefined {
    if (!token) return undefined;
    return {
      send: (email, timeoutSeconds) => call({ token, url }, timeoutSeconds, (client) => send(client, email)),
      check: (from) => check({ token, url }, from),
    };
  },
};
