import { findPassage, type Link, type Manifest } from "@pats/core/notes";
import { Refusal } from "../../platform/http/refusal.ts";

/** What a visitor may see of the passage behind a citation's URL. */
export function citedPassage(manifest: Manifest, url: string): { heading: string; text: string; links: Link[] } {
  const passage = findPassage(manifest, url);
  if (!passage) throw new Refusal("not-found", "That passage is no longer in the notes.");
  return { heading: passage.heading, text: passage.text, links: [...passage.links] };
}
