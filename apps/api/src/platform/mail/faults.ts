const HOUR_MS = 3_600_000;

/** Why a send failed. `words` follow the transport's name, unless it has better advice of its own. */
export const MAIL_FAULTS = {
  token: { held: true, words: "refused to let PATS sign in." },
  sender: { held: true, words: "refused the sender. Check PATS_MAIL_FROM." },
  recipient: { held: true, words: "refused your own address. Check it in your settings." },
  account: { held: true, words: "has suspended sending from your account." },
  insecure: { held: true, words: "offered no trusted encryption, so nothing was sent." },
  rejected: { held: true, words: "refused the email. Check PATS_MAIL_FROM, and your account there." },
  outage: { held: false, words: "is busy or down." },
  unreachable: { held: false, words: "could not be reached, or the connection dropped." },
  unconfirmed: { held: false, words: "did not confirm the email, so it may arrive twice." },
} as const;

export type MailFault = keyof typeof MAIL_FAULTS;

/** The faults that will not mend until the owner acts. */
export const HELD_FAULTS: string[] = Object.entries(MAIL_FAULTS).flatMap(([fault, { held }]) => (held ? [fault] : []));

/** 15 seconds after the first time, doubling up to an hour. */
export function backoffMs(times: number): number {
  return Math.min(HOUR_MS, 15_000 * 2 ** (times - 1));
}

/** Nothing is ever given up on: a held email is tried hourly, and others sooner at first. */
export function retryDelayMs(fault: MailFault, attempts: number): number {
  return MAIL_FAULTS[fault].held ? HOUR_MS : backoffMs(attempts);
}
