import { Socket } from "node:net";
import type { Transporter } from "nodemailer";
import { z } from "zod";
import type { MailFault } from "./faults.ts";
import type { MailConnection, MailTransport } from "./transport.ts";

interface Account {
  readonly host: string;
  readonly port: number;
  readonly user: string | undefined;
  readonly pass: string | undefined;
}

/** Nodemailer's account of a failure. `responseCode` is the server's own, if it gave one. */
interface Failure {
  readonly code?: string;
  readonly command?: string;
  readonly responseCode?: number;
  readonly message?: string;
}

const THIS_MACHINE = ["localhost", "127.0.0.1", "::1"];

const FAULT_BY_COMMAND: Readonly<Record<string, MailFault>> = { "MAIL FROM": "sender", "RCPT TO": "recipient" };

function faultOf({ code, command = "", responseCode, message = "" }: Failure): MailFault {
  if (responseCode && responseCode < 500) return "outage";
  // A failed handshake arrives as a plain socket error.
  if (code === "ETLS" || /certificate|\bSSL\b/i.test(message)) return "insecure";
  // 530 is "authentication required".
  if (code === "EAUTH" || responseCode === 530) return "token";
  return responseCode || code === "EENVELOPE" ? (FAULT_BY_COMMAND[command] ?? "rejected") : "unreachable";
}

/** Makes one connection, and turns any failure into a fault. The library is loaded only now, to keep the start quick. */
async function call(
  { host, port, user, pass }: Account,
  timeoutSeconds: number,
  run: (transporter: Transporter) => Promise<unknown>,
): Promise<MailFault | undefined> {
  const { createTransport } = await import("nodemailer");
  const isRemote = !THIS_MACHINE.includes(host.toLowerCase());
  const socket = new Socket();
  const transporter = createTransport({
    host,
    port,
    socket,
    connectionTimeout: timeoutSeconds * 1000,
    auth: user ? { user, pass } : undefined,
    // Port 465 is encrypted from the start, and any other must offer STARTTLS.
    secure: port === 465,
    requireTLS: isRemote,
    // A relay on this machine seldom has a signed certificate, and its traffic crosses no network.
    tls: { rejectUnauthorized: isRemote },
  });
  let isSubmitted = false;
  transporter.use("stream", (mail, next) => {
    mail.message.processFunc((body) => body.once("end", () => (isSubmitted = true)));
    next();
  });
  // Nodemailer's own time limits are for each step, so a slow server could outlast them all.
  let timer: NodeJS.Timeout | undefined;
  const deadline = new Promise((_resolve, reject) => {
    timer = setTimeout(reject, timeoutSeconds * 1000, new Error("Timed out"));
  });
  try {
    await Promise.race([run(transporter), deadline]);
    return undefined;
  } catch (error) {
    socket.destroy();
    const fault = faultOf(error as Failure);
    return fault === "unreachable" && isSubmitted ? "unconfirmed" : fault;
  } finally {
    clearTimeout(timer);
  }
}

export const smtp: MailTransport = {
  name: "SMTP",
  speaker: "Your mail server",
  advice:
    "Sends from a mailbox that you already have, such as Gmail, iCloud or Fastmail. Make an app password in its security settings.",
  variables: {
    PATS_SMTP_HOST: {
      label: "Mail server",
      hint: "Such as smtp.gmail.com, smtp.mail.me.com or smtp.fastmail.com.",
      schema: z
        .string()
        .trim()
        .pipe(z.union([z.hostname(), z.ipv6()], "must be a name alone, such as smtp.gmail.com, with no port")),
    },
    PATS_SMTP_USER: { label: "User name", hint: "Usually your full email address.", schema: z.string().trim() },
    PATS_SMTP_PASSWORD: {
      label: "App password",
      hint: "Most mailboxes refuse your usual password here.",
      secret: true,
      schema: z.string(),
    },
    PATS_SMTP_PORT: {
      label: "Port",
      hint: "587, unless your mailbox's help says otherwise.",
      advanced: true,
      schema: z
        .string()
        .trim()
        .refine((port) => /^[1-9]\d*$/.test(port) && Number(port) < 65_536, "must be a port number, such as 587"),
    },
  },
  faults: {
    token: "Your mail server refused the sign-in. Check PATS_SMTP_USER, and use an app password as PATS_SMTP_PASSWORD.",
    sender: "Your mail server refused the sender. Set PATS_MAIL_FROM to the address that you sign in with.",
    insecure:
      "Your mail server offered no trusted encryption, so nothing was sent. Check PATS_SMTP_HOST, and try PATS_SMTP_PORT 587 or 465.",
    unreachable:
      "Your mail server could not be reached. Check PATS_SMTP_HOST and PATS_SMTP_PORT, and that your host allows SMTP.",
  },
  open({
    PATS_SMTP_HOST: host,
    PATS_SMTP_PORT: port = "587",
    PATS_SMTP_USER: user,
    PATS_SMTP_PASSWORD: pass,
  }): MailConnection | undefined {
    if (!host) return undefined;
    const account = { host, port: Number(port), user, pass };
    return {
      account: z.email().safeParse(user).data,
      send: ({ leadId, ...email }, timeoutSeconds) =>
        call(account, timeoutSeconds, (transporter) =>
          transporter.sendMail({ ...email, headers: leadId ? { "X-Pats-Lead": leadId } : {} }),
        ),
      check: () => call(account, 10, (transporter) => transporter.verify()),
    };
  },
};
