import { z } from "zod";
import type { Environment } from "../../platform/environment.ts";
import { MAIL_FAULTS } from "../leads/mail-faults.ts";
import { checkToken } from "../leads/postmark.ts";
import type { Check } from "./check.ts";

/** Postmark sends only from a domain that its customer controls. */
const PUBLIC_MAILBOX =
  /@(?:gmail|googlemail|outlook|hotmail|live|yahoo|icloud|me|aol|proton|protonmail|gmx)\.(?:com|me|net|co\.uk)$/i;

/** Looks the Postmark server up, which sends nothing. Only a real send can show that the sender is confirmed. */
export async function checkMail(env: Environment, ownerEmail: string): Promise<Check> {
  const name = "Mail";
  if (!env.PATS_POSTMARK_TOKEN) {
    return { name, status: "warn", summary: "No PATS_POSTMARK_TOKEN. Leads are kept in the console, and not emailed." };
  }
  const fault = await checkToken(env);
  if (fault === "sandbox")
    return { name, status: "warn", summary: "The token is a sandbox server's, which delivers nothing." };
  if (fault) return { name, status: fault === "outage" ? "warn" : "fail", summary: MAIL_FAULTS[fault].words };

  const from = env.PATS_MAIL_FROM ?? ownerEmail;
  const address = /<([^<>]*)>$/.exec(from.trim())?.[1] ?? from.trim();
  if (!z.email().safeParse(address).success) {
    return { name, status: "fail", summary: "PATS_MAIL_FROM is not an email address." };
  }
  if (PUBLIC_MAILBOX.test(address)) {
    return {
      name,
      status: "warn",
      summary: `Postmark is unlikely to send from ${address}. Set PATS_MAIL_FROM to an address on your own domain.`,
    };
  }
  const details = ["To prove that Postmark knows the sender, send a test email from the console."];
  return {
    name,
    status: "ok",
    summary: `Postmark accepts the token. Leads go from ${address} to ${ownerEmail}.`,
    details,
  };
}
