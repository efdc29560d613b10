import { type ContactDetail, findContactDetails, findPay } from "../contact/index.ts";
import { findBannedPhrase, type Policy } from "../policy/index.ts";
import { findPersonalDetail } from "./personal-details.ts";
import { hasReminder } from "./private-marks.ts";
import type { Heading } from "./read-passages.ts";

const IN_CONFIG = "Remove it here, and add it to owner.links in pats.config.json.";
const CONTACT: Record<ContactDetail["kind"], readonly [what: string, fix: string]> = {
  email: ["an email address", "Remove it: visitors are given owner.email from pats.config.json."],
  phone: ["a phone number", "Remove it."],
  address: ["a street address", "Name the town alone."],
  linkedin: ["a LinkedIn profile", IN_CONFIG],
  handle: ["a messaging handle", "Remove it."],
  scheduling: ["a scheduling link", IN_CONFIG],
};

const decode = (url: string): string =>
  url.replace(/%([2-7][0-9a-f])/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));

/** What keeps a text out of the manifest, to follow "It has" or "Its heading has". */
export function findFault({ text, links }: Heading, policy: Policy): string | undefined {
  for (const part of [text, ...links.map(({ url }) => decode(url))]) {
    const [detail] = findContactDetails(part);
    if (detail) return `${CONTACT[detail.kind][0]} ("${detail.text}"). ${CONTACT[detail.kind][1]}`;
    const pay = findPay(part);
    if (pay) return `pay ("${pay}"). Remove the figure: questions about pay are declined.`;
    const phrase = findBannedPhrase(part, policy);
    if (phrase) return `a banned phrase ("${phrase}"). Reword it.`;
  }
  const personal = findPersonalDetail(text);
  if (personal) return `${personal}. Remove it.`;
  return hasReminder(text) ? "a reminder to yourself. Settle it, or put it in a <!-- comment -->." : undefined;
}
