import { z } from "zod";
import { MAIL_FAULTS, type MailFault } from "./faults.ts";
import { postmark } from "./postmark.ts";
import { smtp } from "./smtp.ts";
import type { Email, MailConnection, MailTransport, MailVariable } from "./transport.ts";

/** The first one that is set up sends everything. */
export const MAIL_TRANSPORTS: readonly MailTransport[] = [postmark, smtp];

export const MAIL_VARIABLES: MailTransport["variables"] = {
  ...Object.fromEntries(MAIL_TRANSPORTS.flatMap(({ variables }) => Object.entries(variables))),
  PATS_MAIL_FROM: {
    label: "Sender",
    hint: "The address that emails come from. Leave it empty to use your own.",
    schema: z.string(),
  },
};

export const MAIL_SCHEMAS: Readonly<Record<string, z.ZodOptional<MailVariable["schema"]>>> = Object.fromEntries(
  Object.entries(MAIL_VARIABLES).map(([name, { schema }]) => [name, schema.optional()]),
);

export const NO_MAIL: string = `Email is not set up. Add ${MAIL_TRANSPORTS.map(({ name }) => name).join(" or ")} in Settings, and waiting leads are sent.`;

/** Well above a healthy send. */
const SEND_SECONDS = 20;

export interface MailService extends Pick<MailTransport, "name" | "speaker">, Pick<MailConnection, "check"> {
  /** Differs whenever a mail variable does. It holds secrets. */
  readonly settings: string;
  sender(ownerEmail: string): string;
  /** The owner is the only recipient. Gives undefined once the email is confirmed. */
  send(ownerEmail: string, email: Email, timeoutSeconds?: number): Promise<MailFault | undefined>;
  explain(fault: MailFault): string;
}

/** The transport that `env` sets up, if any. Call it at each use, because settings change while serving. */
export function mailServiceOf(env: object): MailService | undefined {
  const values: Record<string, string> = Object.fromEntries(
    Object.entries(env).filter(([name]) => name in MAIL_VARIABLES),
  );
  for (const { name, speaker, faults, open } of MAIL_TRANSPORTS) {
    const connection = open(values);
    if (!connection) continue;
    const sender = (ownerEmail: string): string => values.PATS_MAIL_FROM ?? connection.account ?? ownerEmail;
    return {
      name,
      speaker,
      sender,
      settings: JSON.stringify(values),
      check: connection.check,
      send: (to, email, seconds = SEND_SECONDS) => connection.send({ ...email, from: sender(to), to }, seconds),
      explain: (fault) => faults[fault] ?? `${speaker} ${MAIL_FAULTS[fault].words}`,
    };
  }
  return undefined;
}
