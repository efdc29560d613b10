import type { Profile } from "@pats/client/contract";
import { firstName, type SiteConfig } from "@pats/core/site";

export function profileOf({ owner, greeting, prompts, dials, limits }: SiteConfig): Profile {
  return {
    owner: { name: owner.name, email: owner.email, links: owner.links },
    greeting:
      greeting ??
      `Hello. Ask me about ${firstName(owner)}, or paste a job description. I answer only from ${firstName(owner)}'s own notes.`,
    prompts,
    dials,
    messageCharacters: limits.messageCharacters,
  };
}
