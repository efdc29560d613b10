import type { Lead } from "../../generated/client.ts";
import { bodyOf, oneLine, quoted } from "../../platform/mail/text.ts";
import type { Email } from "../../platform/mail/transport.ts";
import { describeReasons } from "./reasons.ts";
import { replyAddress } from "./reply-address.ts";

export type MailedLead = Pick<
  Lead,
  "id" | "reasons" | "contacts" | "unmailed" | "replyTo" | "messages" | "role" | "summary"
>;

const UNVERIFIED = "Nothing that they typed has been verified.";

const listed = (heading: string, items: readonly string[]): string =>
  [`${heading}:`, ...items.map((item) => `- ${oneLine(item)}`)].join("\n");

/** The messages that have no turn: a limit refused them, or the transcript has expired. */
export function unansweredIn(messages: readonly string[], transcript: readonly { question: string }[]): string[] {
  return messages.filter((message) => !transcript.some(({ question }) => question === message));
}

/** The contact detail that stands for a lead: its latest address, if it has one. */
export function mainContact({ replyTo, contacts }: Pick<Lead, "replyTo" | "contacts">): string | undefined {
  return replyTo ?? contacts.find(replyAddress) ?? contacts.at(-1);
}

export function titleOf(lead: MailedLead, contact: string | undefined = mainContact(lead)): string {
  const about = contact ?? describeReasons(lead.reasons).join(", ").toLowerCase();
  return oneLine(lead.role ? `${about} (${lead.role})` : about, 120);
}

function emailAbout(lead: MailedLead, subject: string, text: string): Email {
  return { leadId: lead.id, subject, text, replyTo: replyAddress(mainContact(lead) ?? "") };
}

/** `admin` is the console's address. */
export function composeEmail(
  lead: MailedLead,
  transcript: readonly { question: string; answer: string }[],
  admin: string,
): Email {
  const text = bodyOf([
    `A visitor to your site may want to hear from you. ${UNVERIFIED}`,
    lead.contacts.length > 0 ? listed("Contact details", lead.contacts) : "They left no contact details.",
    listed("Why this is a lead", describeReasons(lead.reasons)),
    lead.role && quoted("The role", lead.role),
    lead.summary && quoted("How your notes compare with the posting", lead.summary),
    `Open it in your console:\n${admin}/leads/${lead.id}`,
    "The conversation so far",
    ...transcript.flatMap(({ question, answer }) => [quoted("Visitor", question), quoted("PATS", answer)]),
    ...unansweredIn(lead.messages, transcript).map((message) => quoted("Visitor (no reply on record)", message)),
  ]);
  return emailAbout(lead, `New lead: ${titleOf(lead)}`, text);
}

/** The short email for a detail that was left after the lead was mailed. */
export function composeUpdate(lead: MailedLead, admin: string): Email {
  const earlier = lead.contacts.filter((contact) => !lead.unmailed.includes(contact));
  const text = bodyOf([
    `A visitor that you were told about has left a new or corrected way to reach them. ${UNVERIFIED}`,
    listed("New", lead.unmailed),
    earlier.length > 0 && listed("Left earlier", earlier),
    quoted("They wrote", oneLine(lead.messages.at(-1) ?? "", 500)),
    `Open it in your console:\n${admin}/leads/${lead.id}`,
  ]);
  return emailAbout(lead, `New contact details: ${titleOf(lead, lead.unmailed.at(-1))}`, text);
}

/** One email for several leads. It has no Reply-To, since a reply could reach the wrong visitor. */
export function composeSharedEmail(leads: readonly MailedLead[], admin: string): Email {
  const entries = leads.map((lead) =>
    [
      listed(describeReasons(lead.reasons).join(", "), lead.contacts),
      ...[lead.role, lead.summary, lead.messages.at(-1)].flatMap((text) => (text ? `| ${oneLine(text, 200)}` : [])),
      `${admin}/leads/${lead.id}`,
    ].join("\n"),
  );
  return {
    subject: `${leads.length} new leads`,
    text: bodyOf([`These leads share one email, because many arrived today. ${UNVERIFIED}`, ...entries]),
  };
}
