import { removeContactDetails } from "@pats/core/contact";
import { detectLead, type LeadSignal } from "@pats/core/leads";
import { readPosting, withoutEmphasis } from "@pats/core/posting";
import type { Site } from "@pats/core/site";

/** A visitor's message, split into what only the owner may see and what the turn works on. */
export interface Message {
  /** Without contact details. */
  readonly text: string;
  readonly lead: LeadSignal | undefined;
  readonly posting: ReturnType<typeof readPosting>;
}

/** The cheap first step of a turn, which runs even for a message that is over a limit. */
export function scanForLead(typed: string, { config }: Site): LeadSignal | undefined {
  const { email, links } = config.owner;
  return detectLead(withoutEmphasis(typed), [email, ...links.map(({ url }) => url)]);
}

export function readMessage(typed: string, site: Site): Message {
  const lead = scanForLead(typed, site);
  // Emphasis goes first, or it would hide an address such as "**sam**@example.com" until a posting is tidied.
  const text = removeContactDetails(withoutEmphasis(typed));
  const posting = readPosting(text, { owner: site.config.owner, policy: site.policy, manifest: site.manifest });
  if (!posting) return { text, lead, posting };
  return { text, posting, lead: { reasons: [...(lead?.reasons ?? []), "posting"], contacts: lead?.contacts ?? [] } };
}
