import type { z } from "zod";
import type { MailFault } from "./faults.ts";

export interface Email {
  readonly subject: string;
  readonly text: string;
  readonly replyTo?: string | undefined;
  /** Lets a send be found in the service's own log. */
  readonly leadId?: string;
}

export interface Envelope {
  readonly from: string;
  readonly to: string;
}

/** An environment variable, with the words that a form shows for it. */
export interface MailVariable {
  readonly label: string;
  readonly hint: string;
  readonly secret?: boolean;
  /** Most owners leave it unset. */
  readonly advanced?: boolean;
  readonly schema: z.ZodType<string>;
}

export interface MailConnection {
  /** The sender when PATS_MAIL_FROM is unset, if the account has an address. */
  readonly account?: string | undefined;
  /** Gives undefined only once the email is confirmed. It settles within `timeoutSeconds`, and never rejects. */
  send(email: Email & Envelope, timeoutSeconds: number): Promise<MailFault | undefined>;
  /** Signs in and sends nothing. `from` is a bare address. */
  check(from: string): Promise<MailFault | { readonly warning: string } | undefined>;
}

/** A way to send email. To add one, write a file like its neighbours and list it in `transports.ts`. */
export interface MailTransport {
  readonly name: string;
  /** What a sentence calls the far end, with a capital. */
  readonly speaker: string;
  /** Who it suits and how to set it up, for an owner who is choosing. */
  readonly advice: string;
  readonly variables: Readonly<Record<string, MailVariable>>;
  /** Advice in place of a fault's general words. */
  readonly faults: Partial<Readonly<Record<MailFault, string>>>;
  /** Undefined while the variables do not set it up. It makes no call, and loads no library. */
  open(values: Readonly<Record<string, string | undefined>>): MailConnection | undefined;
}
