const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

export type MailFault =
  "token" | "sender" | "recipient" | "account" | "rejected" | "outage" | "unreachable" | "unconfirmed";

/** Why a send failed. One that is `held` will not mend until the owner acts. */
export const MAIL_FAULTS: Readonly<Record<MailFault, { held: boolean; words: string }>> = {
  token: { held: true, words: "Postmark refused the token. Set PATS_POSTMARK_TOKEN to a server API token." },
  sender: {
    held: true,
    words: "Postmark does not know the sender. Confirm it there, or set PATS_MAIL_FROM to an address on your domain.",
  },
  recipient: { held: true, words: "Postmark has suppressed your address after a bounce. Reactivate it there." },
  account: { held: true, words: "Your Postmark account is awaiting approval or is out of credit." },
  rejected: { held: true, words: "Postmark refused the email. Check PATS_MAIL_FROM and your Postmark server." },
  outage: { held: false, words: "Postmark is busy or down." },
  unreachable: { held: false, words: "Postmark could not be reached, or the connection dropped." },
  unconfirmed: { held: false, words: "Postmark did not confirm the email, so it may arrive twice." },
};

/** Nothing is ever given up on: a held lead is tried hourly, and others sooner at first. */
export function retryDelayMs(fault: MailFault, attempts: number): number {
  return MAIL_FAULTS[fault].held ? HOUR_MS : Math.min(HOUR_MS, 15_000 * 2 ** (attempts - 1));
}
