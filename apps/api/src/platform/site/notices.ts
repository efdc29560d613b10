import { findStaleNotes, type Notice } from "@pats/core/notes";
import type { SiteState } from "./site-state.ts";

/** Public passages that the owner may want to look at again: the personal and the out of date. */
export function noticesOf({ site, source }: SiteState, today: Date): Notice[] {
  return [...site.notices, ...findStaleNotes(source.files, today)];
}
