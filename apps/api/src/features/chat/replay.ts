import { findPassage, HEADING_SEPARATOR } from "@pats/core/notes";
import type { Site } from "@pats/core/site";
import { Refusal } from "../../platform/http/refusal.ts";
import type { StoredReply } from "./store-turn.ts";

/** The reply that a `requestId` already had, unless the owner has since withdrawn something that it cites or quotes. */
export function replay(reply: StoredReply, { manifest }: Site): StoredReply {
  const quoted = (reply.blocks ?? [])
    .flatMap((block) => (block.type === "requirement" ? block.quotations : block.type === "quotation" ? block : []))
    .flatMap(({ passages }) => passages);
  // A list's lead-in is quoted from its items' heading, with a colon added.
  const isPublic = ({ text }: { text: string }): boolean =>
    manifest.passages.some(
      (passage) => passage.text === text || `${passage.heading}:`.replaceAll(HEADING_SEPARATOR, ":").includes(text),
    );
  if (reply.citations.every(({ url }) => findPassage(manifest, url)) && quoted.every(isPublic)) return reply;
  throw new Refusal("conversation-closed", "The notes have changed since that reply. Please start a new conversation.");
}
