import { findContactDetails, removeContactDetails } from "@pats/core/contact";
import { detectLead, type LeadSignal } from "@pats/core/leads";
import { type Posting, readPosting, withoutEmphasis } from "@pats/core/posting";
import type { Site, SiteConfig } from "@pats/core/site";

/** A visitor's message, split into what only the owner may see and what the turn works on. */
export interface Message {
  /** Without contact details. */
  readonly text: string;
  readonly lead: LeadSignal | undefined;
  readonly posting: Posting | undefined;
}

const comparable = (detail: string): string => detail.toLowerCase().replace(/^https?:\/\/|www\.|\/$/g, "");

/** A visitor who quotes the owner's own address or links has left no way to reach them. */
function withoutOwners(
  signal: LeadSignal,
  text: string,
  { email, links }: SiteConfig["owner"],
): LeadSignal | undefined {
  const own = new Set([email, ...links.map(({ url }) => url)].map(comparable));
  const contacts = signal.contacts.filter((contact) => !own.has(comparable(contact)));
  if (contacts.length === signal.contacts.length) return signal;
  const kinds = findContactDetails(text).flatMap(({ kind, value }) => (contacts.includes(value) ? kind : []));
  const reasons = signal.reasons.filter((reason) => reason === "hiring" || kinds.some((kind) => kind === reason));
  return reasons.length > 0 ? { reasons, contacts } : undefined;
}

/** The cheap first step of a turn, which runs even for a message that is over a limit. */
export function scanForLead(typed: string, { config }: Site): LeadSignal | undefined {
  const text = withoutEmphasis(typed);
  const signal = detectLead(text);
  return signal && withoutOwners(signal, text, config.owner);
}

export function readMessage(typed: string, site: Site): Message {
  const lead = scanForLead(typed, site);
  // Emphasis goes first, or it would hide an address such as "**sam**@example.com" until a posting is tidied.
  const text = removeContactDetails(withoutEmphasis(typed));
  const posting = readPosting(text, { owner: site.config.owner, policy: site.policy });
  if (!posting) return { text, lead, posting };
  return { text, posting, lead: { reasons: [...(lead?.reasons ?? []), "posting"], contacts: lead?.contacts ?? [] } };
}
