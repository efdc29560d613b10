import { type ContactDetail, findContactDetails, findPay } from "../contact/index.ts";
import { findBannedPhrase, type Policy } from "../policy/index.ts";
import { memoize } from "../text/index.ts";
import { findPersonalDetail } from "./personal-details.ts";
import { hasReminder } from "./private-marks.ts";
import type { Heading } from "./read-blocks.ts";
import type { RawPassage } from "./read-passages.ts";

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
function findFault({ text, links }: Heading, policy: Policy): string | undefined {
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

/** Gives the reason to withhold a passage, if there is one. */
export function createScreen(policy: Policy): (passage: RawPassage) => string | undefined {
  const headingFault = memoize((heading: Heading) => findFault(heading, policy));
  return (passage) => {
    const own = findFault(passage, policy);
    if (own) return `It has ${own}`;
    const inherited = passage.path.map(headingFault).find(Boolean);
    if (inherited) return `Its heading has ${inherited}`;
    // "£450" says nothing until it is read under "Day rate".
    const labelled = `${passage.path.at(-1)?.text.replace(/[?:]$/, "")}: ${passage.text}`;
    // A label may also be the line above, which a semicolon has joined to it.
    const hasLines = passage.kind !== "row" && labelled.includes("; ");
    const pay = findPay(labelled) ?? (hasLines ? findPay(labelled.replaceAll("; ", ": ")) : undefined);
    if (pay) return `With its heading, it states pay ("${pay}"). Remove the figure: questions about pay are declined.`;
    const personal = findPersonalDetail(labelled);
    return personal && `With its heading, it states ${personal}. Remove it.`;
  };
}
