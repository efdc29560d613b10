import type { Block, BlockOf, SmallTalk } from "../turn/index.ts";
import { CANNOT_BOOK, DIRECTLY, OFFER, RESUME } from "./fixed-lines.ts";
import type { Lines, ReplyContext } from "./reply-context.ts";

const NAMES_A_RESUME = /r[eé]sum[eé]|\bcv\b|curriculum/i;

/** How to reach the owner, after `text` or the offer to pass on the visitor's address. */
export function contactBlock({ site, offerToPassOn }: ReplyContext, lines: Lines, text?: string): BlockOf<"contact"> {
  const { email, links } = site.config.owner;
  return { type: "contact", text: lines.fill(text ?? (offerToPassOn ? OFFER : DIRECTLY)), email, links };
}

export function smallTalkBlocks(kind: SmallTalk, context: ReplyContext, lines: Lines): Block[] {
  switch (kind) {
    case "details-left":
      // A street address or a doubtful number makes no lead, so nothing was saved.
      return context.detailsLeft ? [] : smallTalkBlocks("reach-owner", context, lines);
    case "reach-owner":
      return [contactBlock(context, lines, lines.plain(kind)), ...lines.joke(kind)];
    case "meet":
      return [{ type: "line", text: lines.fill(CANNOT_BOOK) }, contactBlock(context, lines)];
    case "resume": {
      const links = context.site.config.owner.links.filter(({ label, url }) => NAMES_A_RESUME.test(`${label} ${url}`));
      const isLinked = links.length > 0;
      return [
        { ...contactBlock(context, lines, RESUME[isLinked ? "linked" : "unlinked"]), ...(isLinked && { links }) },
      ];
    }
    default:
      return [{ type: "line", text: lines.plain(kind) }, ...lines.joke(kind)];
  }
}
