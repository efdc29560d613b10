import { z } from "zod";
import type { Environment } from "../../platform/environment.ts";
import { MAIL_TRANSPORTS, mailServiceOf } from "../../platform/mail/transports.ts";
import type { Check } from "./check.ts";

const WAYS = MAIL_TRANSPORTS.map(({ name, advice, variables }) => {
  const names = Object.entries(variables).flatMap(([variable, { advanced }]) => (advanced ? [] : [variable]));
  return `${name}: ${advice} Set ${names.join(", ")}.`;
});

/** Signs in to the mail service, which sends nothing. Only a real send can show that it accepts the sender. */
export async function checkMail(env: Environment, ownerEmail: string): Promise<Check> {
  const name = "Mail";
  const service = mailServiceOf(env);
  if (!service) {
    return {
      name,
      status: "warn",
      summary: "Not set up. Leads are kept in the console, and not emailed.",
      details: WAYS,
    };
  }
  const from = service.sender(ownerEmail).trim();
  const address = /<([^<>]*)>$/.exec(from)?.[1] ?? from;
  if (!z.email().safeParse(address).success) {
    return { name, status: "fail", summary: "PATS_MAIL_FROM is not an email address." };
  }
  const found = await service.check(address);
  if (typeof found === "object") return { name, status: "warn", summary: found.warning };
  if (found) return { name, status: found === "outage" ? "warn" : "fail", summary: service.explain(found) };
  return {
    name,
    status: "ok",
    summary: `${service.speaker} lets PATS sign in. Leads go from ${address} to ${ownerEmail}.`,
    details: ["To prove that it accepts the sender, send a test email from the console."],
  };
}
