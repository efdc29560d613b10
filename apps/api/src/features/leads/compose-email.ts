import { z } from "zod";
import type { Lead } from "../../generated/client.ts";
import type { Email } from "./postmark.ts";
import { describeReasons } from "./reasons.ts";

export interface Exchange {
  readonly question: string;
  readonly answer: string;
}

const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
/** Control characters, and the marks that make text read backwards. */
const UNSEEN = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

const oneLine = (text: string): string => text.replace(UNSEEN, " ").trim();

/** Every line is marked, so that nothing a visitor types can pass for a part of the email. */
const quoted = (speaker: string, text: string): string =>
  [`${speaker}:`, ...text.split(LINE_BREAK).map((line) => `| ${oneLine(line)}`)].join("\n");

export function composeEmail(
  lead: Pick<Lead, "id" | "reasons" | "contacts" | "messages">,
  transcript: readonly Exchange[],
  origin: string,
): Email {
  const contacts = lead.contacts.map(oneLine);
  const reasons = describeReasons(lead.reasons);
  // A message that was rate-limited, or cut off by a crash, has no turn.
  const unanswered = lead.messages.filter((message) => !transcript.some(({ question }) => question === message));
  const paragraphs = [
    "A visitor to your site may want to hear from you. Nothing that they typed has been verified.",
    `Contact details:\n${contacts.map((contact) => `- ${contact}`).join("\n") || "None were left."}`,
    `Why this is a lead:\n${reasons.map((reason) => `- ${reason}`).join("\n")}`,
    `Open it in your console:\n${origin}/admin/leads/${lead.id}`,
    "The conversation so far",
    ...transcript.flatMap(({ question, answer }) => [quoted("Visitor", question), quoted("PATS", answer)]),
    ...unanswered.map((message) => quoted("Visitor (no reply on record)", message)),
  ];
  const about = contacts[0] ?? reasons.join(", ").toLowerCase();
  return {
    leadId: lead.id,
    subject: `New lead: ${about.slice(0, 120).toWellFormed()}`,
    text: `${paragraphs.join("\n\n")}\n`,
    replyTo: lead.contacts.find((contact) => z.email().max(254).safeParse(contact).success),
  };
}
